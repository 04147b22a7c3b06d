#pragma once

#include "core/engine/story.h"
#include "core/world/compile/compile.h"

#include <QString>
#include <QStringList>

// Tiny inline worlds. Each takes the JSON of a world without `format` and `version`; unless it lists its own, it gets
// the stages `hall` and `yard` (two minutes apart) and the actors `ann` and `bo` in the hall.
namespace dramaturg::testing {

std::shared_ptr<const Json> document(std::string_view json);
Compiled compiled(std::string_view json);

/// The story after some minutes. Errors in the world end the test program, with their messages.
Story played(std::string_view json, Minute minutes = 10, std::uint64_t seed = 1, const Limits& limits = {});
/// The same, with a player's choices or interventions.
Story directed(std::string_view json, Direction direction, Minute minutes = 10, std::uint64_t seed = 1);

/// The same, with a command typed at each question. It stands at the next question.
Story typed(std::string_view json, const QString& lines);
/// Each line is a command.
Direction typing(const QString& lines);

/// The history on one line: "0 wave(ann), 1 greet(bo, ann) failed".
QString outline(const Story& story);

QStringList texts(const Story& story);
QStringList jsonLines(const Story& story);
/// "reaction 1, heard 2"
QString causes(const Story& story, Page page);
/// "ann, bo"
QString witnesses(const Story& story, Page page);
/// Every line of `say`.
QStringList said(const Story& story);
/// The message of each script that failed.
QStringList failures(const Story& story);

/// A path under the top of the source tree.
QString sourcePath(const QString& relative);
/// A path among the games and planning tasks of other authors, which are not part of the project.
QString borrowedPath(const QString& relative);
/// The rows of a file of tab-separated values, without its heading; none if there is no such file.
QList<QStringList> tableAt(const QString& path);
QByteArray contents(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace dramaturg::testing
