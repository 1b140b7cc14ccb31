#pragma once

#include <functional>
#include <memory>
#include <tuple>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

namespace arcade::server {

/// A function for another thread, which has `member` of `owner` called on the one that runs `io`.
template <class Owner, class... Arguments>
std::function<void(std::decay_t<Arguments>...)> postingTo(boost::asio::io_context& io, Owner* owner,
                                                          void (Owner::*member)(Arguments...)) {
  return [&io, owner, member](std::decay_t<Arguments>... arguments) {
    // On the heap, since GCC 12 takes a variant that Asio moves about for uninitialised.
    auto call = std::make_unique<std::tuple<Owner*, std::decay_t<Arguments>...>>(
        owner, std::move(arguments)...);
    boost::asio::post(io,
                      [member, call = std::move(call)] { std::apply(member, std::move(*call)); });
  };
}

}  // namespace arcade::server
