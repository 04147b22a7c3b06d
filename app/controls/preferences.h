#pragma once

#include "app/controls/provided.h"
#include "app/controls/rowModel.h"
#include "core/eval/limits.h"

#include <QSettings>

struct LimitRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)

public:
    QString label;
    QString value;
};

struct RecentRow {
    Q_GADGET
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString fileName MEMBER fileName)
    Q_PROPERTY(QString folder MEMBER folder)

public:
    QString path;
    QString fileName;
    QString folder;
};

/// What Dramaturg remembers between launches.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// 0 follows the desktop, 1 is light and 2 is dark.
    Q_PROPERTY(int appearance READ appearance WRITE setAppearance NOTIFY appearanceChanged)
    Q_PROPERTY(bool dark READ isDark NOTIFY appearanceChanged)
    /// Whether a story is shown an event to a line, and not as prose.
    Q_PROPERTY(bool showsLog READ showsLog WRITE setShowsLog NOTIFY showsLogChanged)
    /// Whether a verb's editor shows its samples, its retold form and its dialogue.
    Q_PROPERTY(bool showsTelling READ showsTelling WRITE setShowsTelling NOTIFY showsTellingChanged)
    /// Whether the outline lists the kinds of definition of which the world has none.
    Q_PROPERTY(bool showsAllKinds READ showsAllKinds WRITE setShowsAllKinds NOTIFY showsAllKindsChanged)
    Q_PROPERTY(RowModel* limitRows READ limitRows CONSTANT)
    Q_PROPERTY(RowModel* recentFiles READ recentFiles CONSTANT)

public:
    explicit Preferences(QObject* parent);
    static Preferences* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Preferences>(engine); }

    [[nodiscard]] int appearance() const { return settings_.value("appearance").toInt(); }
    void setAppearance(int appearance);
    [[nodiscard]] static bool isDark();

    [[nodiscard]] bool showsLog() const { return settings_.value("showsLog").toBool(); }
    void setShowsLog(bool shows);
    [[nodiscard]] bool showsTelling() const { return settings_.value("showsTelling").toBool(); }
    void setShowsTelling(bool shows);
    [[nodiscard]] bool showsAllKinds() const { return settings_.value("showsAllKinds").toBool(); }
    void setShowsAllKinds(bool shows);

    [[nodiscard]] dramaturg::Limits limits() const;
    RowModel* limitRows() { return &limitRows_; }
    /// A value out of range becomes the nearest in range, and one that is no number the default.
    Q_INVOKABLE void setLimit(int row, const QString& value);

    RowModel* recentFiles() { return &recentFiles_; }
    void noteRecent(const QString& path);
    Q_INVOKABLE void forgetRecent(const QString& path);

    /// Whether the author last saved from the Build workspace, in which their own worlds then open.
    [[nodiscard]] bool opensInBuild() const { return settings_.value("opensInBuild").toBool(); }
    void setOpensInBuild(bool opens) { settings_.setValue("opensInBuild", opens); }

    /// The size of a window or pane.
    Q_INVOKABLE [[nodiscard]] int size(const QString& key, int fallback) const {
        return settings_.value("sizes/" + key, fallback).toInt();
    }
    Q_INVOKABLE void setSize(const QString& key, int size) { settings_.setValue("sizes/" + key, size); }

Q_SIGNALS:
    void appearanceChanged();
    void showsLogChanged();
    void showsTellingChanged();
    void showsAllKindsChanged();
    void limitsChanged();

private:
    void listLimits();
    void setRecent(const QStringList& paths);

    QSettings settings_;
    RowModel limitRows_{LimitRow::staticMetaObject};
    RowModel recentFiles_{RecentRow::staticMetaObject};
};
