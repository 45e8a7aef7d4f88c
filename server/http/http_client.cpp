#include "server/http/http_client.hpp"

#include <curl/curl.h>

#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

namespace rampart::server {
namespace {

constexpr std::size_t largest_body = 1 << 20;
constexpr int longest_sleep_ms = 60'000;

struct Transfer {
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy{curl_easy_init(), curl_easy_cleanup};
  std::function<void(HttpResponse)> done;
  std::string body;
  std::array<char, CURL_ERROR_SIZE> error{};

  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t count, void* transfer) {
    std::string& body = static_cast<Transfer*>(transfer)->body;
    if (body.size() + count > largest_body) return 0;
    body.append(bytes, count);
    return count;
  }

  void finish(CURLcode result) {
    HttpResponse response;
    if (result == CURLE_OK) {
      curl_easy_getinfo(easy.get(), CURLINFO_RESPONSE_CODE, &response.status);
      response.body = std::move(body);
    } else {
      response.error = error[0] != '\0' ? error.data() : curl_easy_strerror(result);
    }
    done(std::move(response));
  }
};

struct Library {
  Library() {
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
      throw std::runtime_error("libcurl cannot start");
    }
  }
  Library(const Library&) = delete;
  ~Library() { curl_global_cleanup(); }
};

}  // namespace

struct HttpClient::State {
  void run(const std::stop_token& stop) {
    const std::stop_callback wake{stop, [this] { curl_multi_wakeup(multi.get()); }};
    while (!stop.stop_requested()) {
      start_submitted();
      int running = 0;
      curl_multi_perform(multi.get(), &running);
      finish_completed();
      curl_multi_poll(multi.get(), nullptr, 0, longest_sleep_ms, nullptr);
    }
    for (const auto& [easy, transfer] : active) curl_multi_remove_handle(multi.get(), easy);
  }

  void start_submitted() {
    const std::scoped_lock lock{mutex};
    for (auto& transfer : std::exchange(submitted, {})) {
      CURL* easy = transfer->easy.get();
      curl_multi_add_handle(multi.get(), easy);
      active[easy] = std::move(transfer);
    }
  }

  void finish_completed() {
    int queued = 0;
    while (const CURLMsg* message = curl_multi_info_read(multi.get(), &queued)) {
      const CURLcode result = message->data.result;
      const auto entry = active.extract(message->easy_handle);
      curl_multi_remove_handle(multi.get(), entry.key());
      entry.mapped()->finish(result);
    }
  }

  Library library;
  std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(),
                                                              curl_multi_cleanup};
  std::mutex mutex;
  std::vector<std::unique_ptr<Transfer>> submitted;
  std::map<CURL*, std::unique_ptr<Transfer>> active;
  std::jthread thread{[this](const std::stop_token& stop) { run(stop); }};
};

HttpClient::HttpClient() : state_(std::make_unique<State>()) {}
HttpClient::~HttpClient() = default;

void HttpClient::get(const std::string& url, std::chrono::milliseconds timeout,
                     std::function<void(HttpResponse)> done) {
  auto transfer = std::make_unique<Transfer>();
  transfer->done = std::move(done);
  CURL* easy = transfer->easy.get();
  curl_easy_setopt(easy, CURLOPT_URL, url.c_str());
  curl_easy_setopt(easy, CURLOPT_USERAGENT, "Rampart/" RAMPART_VERSION);
  curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout.count()));
  curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, transfer->error.data());
  curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, &Transfer::receive);
  curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer.get());
  // The curl program reads this variable; the library does not.
  if (const char* certificates = std::getenv("SSL_CERT_FILE")) {
    curl_easy_setopt(easy, CURLOPT_CAINFO, certificates);
  }
  const std::scoped_lock lock{state_->mutex};
  state_->submitted.push_back(std::move(transfer));
  curl_multi_wakeup(state_->multi.get());
}

std::string url_escaped(std::string_view text) {
  const std::unique_ptr<char, decltype(&curl_free)> escaped{
      curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())), curl_free};
  return escaped.get();
}

}  // namespace rampart::server
