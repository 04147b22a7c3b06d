#pragma once

#include <QStringList>

namespace dramaturg::testing {

/// Writes a tiny Storytron file. It has Fate, Ann (the protagonist), Bo and Cy in the hall, a yard, a cup, the hidden
/// trait Nasty_Nice and the visible Short_Tall. It starts with the verb "once upon a time".
///
/// A script is written as `Blend(Nasty_Nice(Actor:Bo), 0.5, $0)`, with texts in single quotes and `<Number>` for the
/// brackets in an operator's name. Each call adds to the newest verb, role or option.
class Stw {
public:
    Stw() { verb("once upon a time", "DirObject", R"(Witnesses="EVERYBODY_EVERYWHERE")"); }

    /// `sockets` are the types of those after the verb, each with any attributes after a colon.
    Stw& verb(const QString& label, const QString& sockets = {}, const QString& attributes = {});
    /// Adds XML to the verb.
    Stw& with(const QString& xml);
    Stw& does(const QString& script);
    Stw& aborts(const QString& script);
    Stw& words(int socket, const QString& script, const QString& suffix = {});
    Stw& role(const QString& label, const QString& test);
    /// Links a role that is there already, by its number.
    Stw& role(int index);
    Stw& feels(const QString& script);
    Stw& option(const QString& verb, const QString& inclination = "0");
    Stw& fills(int socket, const QString& acceptable, const QString& desirable = "0");
    Stw& defines(const QString& label, const QString& parameterTypes, const QString& script);

    [[nodiscard]] QByteArray bytes() const;

private:
    QString operators_;
    /// Each lacks its closing tag.
    QStringList options_;
    QStringList roles_;
    QStringList verbs_;
};

} // namespace dramaturg::testing
