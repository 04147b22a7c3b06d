#pragma once

#include <QProcess>

namespace dramaturg::testing {

struct Outcome {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;
};

/// Runs the real dramaturg-cli, with `input` down a pipe.
inline Outcome cli(const QStringList& arguments, const QByteArray& input = {}) {
    constexpr int patience = 120'000;
    QProcess process;
    process.start(qEnvironmentVariable("DRAMATURG_CLI"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace dramaturg::testing
