#pragma once

#include <QProcess>

namespace dramaturg::testing {

struct Outcome {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;
};

/// Runs the real dramaturg-cli.
inline Outcome cli(const QStringList& arguments) {
    constexpr int patience = 120'000;
    QProcess process;
    process.start(qEnvironmentVariable("DRAMATURG_CLI"), arguments);
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace dramaturg::testing
