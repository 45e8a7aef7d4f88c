#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/api/sender.hpp"
#include "server/base/loop.hpp"

namespace rampart::server {

class Storage;

/// Replies with `outcome` once the server's lists and histories are on disk as they are now. If
/// that fails or takes long, the reply says that the outcome is not saved. Call it on the control
/// thread.
void confirm_when_stored(Storage& storage, Loop& control, const Messages& say, Reply reply,
                         Text outcome);

}  // namespace rampart::server
