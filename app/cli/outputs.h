#pragma once

#include "app/cli/commands.h"
#include "app/files/losses.h"

// Each of these has reported whatever is wrong by the time it returns.
namespace dramaturg::cli {

/// Whether the call may go on to replace a file that holds `loss`, as in "This is …". With none, or with --force, it
/// may.
bool mayLose(const Call& call, const std::string& file, const QString& loss);
/// Whether it may write a file: not if that is one of its inputs, or holds work that would be lost.
bool mayWrite(const Call& call, const std::string& file, const Replacement& replacement = {});

Status savedOrComplain(const std::string& file, const tl::expected<void, QString>& saved);
/// Whether the call's saved game could be written, as far as that can be told before the story is played.
bool maySaveGame(const Call& call);
/// Writes it, if the call has one and may.
Status saveGameOrComplain(const Call& call, const Story& story);
/// Writes the replacement's text, if it may.
Status writeOrComplain(const Call& call, const std::string& file, const Replacement& replacement);

} // namespace dramaturg::cli
