#pragma once

#include <QObject>

struct ExampleRow {
    Q_GADGET
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString blurb MEMBER blurb)
    Q_PROPERTY(QString contents MEMBER contents)
    Q_PROPERTY(QString scenario MEMBER scenario)

public:
    QString path;
    QString title;
    QString blurb;
    /// "7 actors · 5 stages · 30 verbs"
    QString contents;
    /// The path of a run that comes with it; empty if none does.
    QString scenario;
};

/// The worlds in a folder that is built into the program.
QList<ExampleRow> listWorlds(const QString& folder);
