#pragma once

#include <filesystem>

namespace rampart::server {

/// From now on a crash is added to `folder`/crashes.log and shown on standard error, before the
/// process dies of its signal. A sanitized build leaves that to its sanitizer. Call it once.
///
/// The report names the signal, the thread and the plugin, and lists the frames. `c++filt` makes
/// their names readable. For a stripped file, give a frame's offset to `addr2line -Cfe` with the
/// same build unstripped. A stack overflow is not reported on a thread that a plugin has started by
/// itself.
void report_crashes(const std::filesystem::path& folder);

}  // namespace rampart::server
