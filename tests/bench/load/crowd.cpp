#include "tests/bench/load/crowd.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

namespace bench {
namespace {

constexpr int slots_per_tick = 50;
constexpr auto slot_length = Clock::duration{tick_length} / slots_per_tick;
/// In one slot. Past it, the worlds of a thousand logins wait in their sockets, so that reading
/// them does not make the games' ticks look late.
constexpr auto most_untimed_reading = slot_length / 2;
/// A vanilla client gives up the ticks that it is further behind.
constexpr auto most_catching_up = 10 * tick_length;

}  // namespace

Crowd::Crowd(int port, std::string prefix) : port_(port), prefix_(std::move(prefix)) {}

Client& Crowd::add(std::unique_ptr<Role> role, std::string name) {
  if (name.empty()) name = fmt::format("{}{}", prefix_, added_++);
  Client& client = *clients_.emplace_back(
      std::make_unique<Client>(port_, std::move(name), std::move(role), scratch_));
  epoll_event event{EPOLLIN, {.ptr = &client}};
  epoll_ctl(poller_.get(), EPOLL_CTL_ADD, client.link().descriptor(), &event);
  return client;
}

void Crowd::remove_if(const std::function<bool(const Client&)>& leaves) {
  for (auto& client : clients_) {
    if (leaves(*client)) client.reset();
  }
  std::erase(clients_, nullptr);
}

Clock::duration Crowd::run_slot() {
  std::this_thread::sleep_until(next_slot_ += slot_length);
  const auto now = Clock::now();
  const auto lag = now - next_slot_;
  next_slot_ = std::max(next_slot_, now - most_catching_up);

  read_ready_clients();
  for (auto index = slot_++ % slots_per_tick; index < clients_.size(); index += slots_per_tick) {
    attempt(*clients_[index], &Client::tick);
  }
  if (!lost_.empty()) {
    remove_if([this](const Client& client) { return std::ranges::count(lost_, &client) > 0; });
    lost_.clear();
  }
  return lag;
}

void Crowd::read_ready_clients() {
  ready_.resize(clients_.size() + 1);
  const int count = epoll_wait(poller_.get(), ready_.data(), static_cast<int>(ready_.size()), 0);
  Clock::duration spent{};
  for (const epoll_event& event : std::span{ready_}.first(std::max(count, 0))) {
    Client& client = *static_cast<Client*>(event.data.ptr);
    if (client.role().is_timed(client)) {
      attempt(client, &Client::receive);
    } else if (spent < most_untimed_reading) {
      const auto start = Clock::now();
      attempt(client, &Client::receive);
      spent += Clock::now() - start;
    }
  }
}

void Crowd::run_for(Clock::duration span) {
  for (const auto end = Clock::now() + span; Clock::now() < end;) run_slot();
}

void Crowd::attempt(Client& client, void (Client::*action)()) {
  if (std::ranges::count(lost_, &client) > 0) return;
  try {
    (client.*action)();
  } catch (const std::exception& failure) {
    lost_.push_back(&client);
    losses_.push_back(fmt::format("{}: {}", client.name(), failure.what()));
  }
}

}  // namespace bench
