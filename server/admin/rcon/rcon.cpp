#include "server/admin/rcon/rcon.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "server/admin/console/console.hpp"
#include "server/admin/rcon/rcon_packet.hpp"
#include "server/base/crypto.hpp"
#include "server/base/log.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr std::size_t most_pending = 128, most_pending_from_one_address = 32;
constexpr int most_logged_in = 128, guess_lines_a_minute = 20;
constexpr std::chrono::seconds time_to_log_in{10}, time_to_answer{10};
constexpr std::int32_t refused_id = -1;

}  // namespace

/// Answers one request at a time, and reads no more meanwhile.
class Rcon::Client : public std::enable_shared_from_this<Client> {
 public:
  Client(Rcon& rcon, Descriptor socket, std::string ip)
      : rcon_(rcon),
        control_(rcon.control_),
        socket_(std::move(socket)),
        ip_(std::move(ip)),
        watch_(control_, socket_.get()),
        deadline_(control_) {}

  void start() {
    slot_ =
        rcon_.pending_.enter(network_of(ip_), [this] { close(); }, most_pending_from_one_address);
    deadline_.after(time_to_log_in, [this] { close(); });
    watch_.when_readable([this] { read(); });
  }

 private:
  /// Collects the messages that a command has sent so far.
  struct Answer {
    std::int32_t id = 0;
    std::string text;
  };

  void read() {
    std::array<char, RconPacket::longest_body> buffer{};
    const auto size = recv(socket_.get(), buffer.data(), buffer.size(), 0);
    if (size == 0 || (size < 0 && !would_block())) return close();
    if (size > 0) input_.append(buffer.data(), size);
    serve_next();
  }

  void serve_next() {
    std::optional<RconPacket> request;
    try {
      request = take_rcon_packet(input_);
    } catch (const std::exception& failure) {
      return refuse(failure.what());
    }
    if (!request) return watch_.when_readable([this] { read(); });
    if (request->type == RconPacket::login) return log_in(*request);
    if (!logged_in_) return refuse("Log in first");
    if (request->type == RconPacket::command) return run(*request);
    // Clients send another type on purpose, to find the end of a split answer.
    send(request->id, RconPacket::answer, fmt::format("Unknown request {:x}", request->type));
  }

  void log_in(const RconPacket& request) {
    if (!rcon_.admits(ip_, request.body)) return refuse("");
    if (!logged_in_) logged_in_ = rcon_.logged_in_.take(most_logged_in);
    if (!logged_in_) return refuse("Too many clients are logged in");
    slot_ = {};
    deadline_ = Timer{control_};
    send(request.id, RconPacket::login_answer, "");
  }

  void refuse(std::string_view why) {
    closing_ = true;
    send(refused_id, RconPacket::login_answer, why);
  }

  /// A command may answer later and from any thread. It has finished when the last copy of its
  /// `Reply` is gone.
  void run(const RconPacket& request) {
    log::info("Rcon ({}) ran /{}", rcon_.shown(ip_), request.body);
    answer_ = std::make_shared<Answer>(Answer{request.id});
    const auto finish = [weak = weak_from_this(), answer = std::weak_ptr{answer_}] {
      if (const auto self = weak.lock(); self && !answer.expired()) self->send_answer();
    };
    deadline_.after(time_to_answer, [this] {
      // An empty answer would pass for that of a command which has finished without a word.
      if (answer_->text.empty())
        answer_->text = "The command has not finished; the log will have its answer";
      send_answer();
    });
    const std::shared_ptr<Loop> control{&control_, [finish](Loop* loop) { loop->post(finish); }};
    ConsoleSender sender{"Rcon", [control, answer = std::weak_ptr{answer_}](Text message) {
                           control->post([answer, message = std::move(message)] {
                             const auto open = answer.lock();
                             if (!open) return log_message(message);
                             open->text += (open->text.empty() ? "" : "\n") + message.plain();
                           });
                         }};
    rcon_.console_.run(sender, request.body);
  }

  void send_answer() {
    deadline_ = Timer{control_};
    const auto answer = std::exchange(answer_, {});
    send(answer->id, RconPacket::answer, answer->text);
  }

  void send(std::int32_t id, std::int32_t type, std::string_view body) {
    append_rcon_packets(output_, id, type, body);
    write();
  }

  void write() {
    const auto size = ::send(socket_.get(), output_.data(), output_.size(), MSG_NOSIGNAL);
    if (size < 0 && !would_block()) return close();
    if (size > 0) output_.erase(0, size);
    if (!output_.empty()) return watch_.when_writable([this] { write(); });
    if (closing_) return close();
    control_.post([weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->serve_next();
    });
  }

  /// Destroys this client.
  void close() { rcon_.clients_.erase(this); }

  static bool would_block() { return errno == EAGAIN || errno == EINTR; }

  Rcon& rcon_;
  Loop& control_;
  Descriptor socket_;
  std::string ip_;
  Watch watch_;
  Timer deadline_;
  /// This counts the client among the pending connections, until it has logged in.
  Handle slot_;
  Lease logged_in_;
  bool closing_ = false;
  std::string input_, output_;
  /// This is set while a command runs.
  std::shared_ptr<Answer> answer_;
};

Rcon::Rcon(const Settings& settings, Loop& control, const Console& console)
    : control_(control),
      console_(console),
      logs_ips_(settings.log_ips),
      password_(settings.rcon.value().password),
      guess_lines_(control, guess_lines_a_minute, "wrong RCON passwords"),
      pending_(most_pending),
      acceptor_(control,
                {settings.rcon.value().ip, settings.rcon.value().port, "rcon.ip", "rcon.port"},
                std::bind_front(&Rcon::accept, this)) {}

void Rcon::accept(Descriptor socket, const std::string& address) {
  const auto client = std::make_shared<Client>(*this, std::move(socket), ip_of(address));
  clients_[client.get()] = client;
  client->start();
}

bool Rcon::admits(const std::string& ip, std::string_view password) {
  const auto now = Clock::now();
  const Network origin = network_of(ip).subscriber();
  if (!guesses_.allows(origin, now)) return false;
  if (secrets_match(password, password_)) return true;
  guesses_.count_wrong_guess(origin, now);
  if (!guess_lines_.allows_line()) return false;
  log::warning("RCON: a wrong password from {}{}", shown(ip),
               guesses_.allows(origin, now) ? "" : ", which is now shut out for a minute");
  return false;
}

std::string_view Rcon::shown(const std::string& ip) const {
  return logs_ips_ ? std::string_view{ip} : withheld_address;
}

}  // namespace rampart::server
