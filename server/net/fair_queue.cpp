#include "server/net/fair_queue.hpp"

namespace arcade::server {

bool FairQueue::push(const std::string& address, const std::string& room, Job job) {
  const auto known = rooms_.find(room);
  const std::string& payer = known != rooms_.end() ? known->second.address : address;
  const auto found = shares_.find(payer);
  if (size_ >= bounds_.inAll ||
      (found != shares_.end() && found->second.size >= bounds_.perAddress))
    return false;

  Share& share = shares_[payer];
  if (share.size++ == 0) turns_.push_back(payer);
  if (known == rooms_.end()) share.rooms.push_back(room);
  rooms_.try_emplace(room, RoomJobs{payer}).first->second.waiting.push_back(std::move(job));
  ++size_;
  return true;
}

FairQueue::Turn FairQueue::take() {
  std::deque<Job>& waiting = rooms_.at(shares_.at(turns_.front()).rooms.front()).waiting;
  Turn turn{std::move(turns_.front()), std::move(waiting.front())};
  turns_.pop_front();
  waiting.pop_front();
  return turn;
}

void FairQueue::finish(const std::string& address) {
  Share& share = shares_.at(address);
  std::string room = std::move(share.rooms.front());
  share.rooms.pop_front();
  if (rooms_.at(room).waiting.empty()) {
    rooms_.erase(room);
  } else {
    share.rooms.push_back(std::move(room));
  }

  --size_;
  if (--share.size == 0) {
    shares_.erase(address);
  } else {
    turns_.push_back(address);
  }
}

}  // namespace arcade::server
