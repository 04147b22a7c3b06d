#include "app/controls/preferences.h"

#include "app/theme/naming.h"

#include <QDir>
#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>

using namespace dramaturg;

namespace {

QString keyOf(const LimitInfo& limit) { return "limits/" + qt(limit.key); }

} // namespace

Preferences::Preferences(QObject* parent) : QObject(parent) {
    listLimits();
    setRecent(settings_.value("recent").toStringList());
}

void Preferences::setAppearance(int appearance) {
    settings_.setValue("appearance", appearance);
    Q_EMIT appearanceChanged();
}

bool Preferences::isDark() {
    const int chosen = QSettings().value("appearance").toInt();
    return chosen == 0 ? QGuiApplication::palette().window().color().lightness() < 128 : chosen == 2;
}

void Preferences::setShowsLog(bool shows) {
    settings_.setValue("showsLog", shows);
    Q_EMIT showsLogChanged();
}

void Preferences::setShowsTelling(bool shows) {
    settings_.setValue("showsTelling", shows);
    Q_EMIT showsTellingChanged();
}

void Preferences::setShowsAllKinds(bool shows) {
    settings_.setValue("showsAllKinds", shows);
    Q_EMIT showsAllKindsChanged();
}

Limits Preferences::limits() const {
    Limits limits;
    for (const LimitInfo& limit : limit_table) {
        if (const std::uint64_t stored = settings_.value(keyOf(limit)).toULongLong(); stored > 0) {
            limits.*limit.value = std::min(stored, limit.highest);
        }
    }
    return limits;
}

void Preferences::setLimit(int row, const QString& value) {
    const Limits before = limits();
    const LimitInfo& limit = limit_table.at(static_cast<std::size_t>(row));
    const QString digits = QString(value).remove(QRegularExpression("\\D"));
    if (digits.isEmpty()) {
        settings_.remove(keyOf(limit));
    } else {
        settings_.setValue(keyOf(limit), static_cast<qulonglong>(
                                             std::clamp(digits.toDouble(), 1.0, static_cast<double>(limit.highest))));
    }
    listLimits();
    if (limits() != before) {
        Q_EMIT limitsChanged();
    }
}

void Preferences::listLimits() {
    const Limits current = limits();
    QList<LimitRow> rows;
    for (const LimitInfo& limit : limit_table) {
        rows << LimitRow{qt(limit.label),
                         QLocale(QLocale::English).toString(static_cast<qulonglong>(current.*limit.value))};
    }
    limitRows_.setRows(rows);
}

void Preferences::noteRecent(const QString& path) {
    constexpr int mostRecent = 8;
    QStringList paths = settings_.value("recent").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    setRecent(paths.mid(0, mostRecent));
}

void Preferences::forgetRecent(const QString& path) {
    QStringList paths = settings_.value("recent").toStringList();
    paths.removeAll(path);
    setRecent(paths);
}

void Preferences::setRecent(const QStringList& paths) {
    settings_.setValue("recent", paths);
    QList<RecentRow> rows;
    for (const QString& path : paths) {
        rows << RecentRow{path, QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path())};
    }
    recentFiles_.setRows(rows);
}
