#pragma once

#include "app/controls/prompt.h"
#include "app/controls/rowModel.h"
#include "app/files/input.h"
#include "app/worker/worker.h"
#include "core/formats/log/log.h"

struct LogColumnRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString meaning MEMBER meaning)
    Q_PROPERTY(QStringList cells MEMBER cells)

public:
    QString key;
    /// Such as "verb"; empty for a socket.
    QString meaning;
    QStringList cells;
};

/// Reads a log. Where its keys do not say which is which, it asks, and remembers for other logs with those keys.
class LogOpener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session makes it.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(RowModel* columns READ columns CONSTANT)
    /// The first stands for none.
    Q_PROPERTY(QStringList keys MEMBER keys_ NOTIFY changed)
    Q_PROPERTY(QStringList lists MEMBER lists_ NOTIFY changed)
    /// For "verb", "subject" and "time" its place among the keys, and for "events" among the lists.
    Q_PROPERTY(QVariantMap places MEMBER places_ NOTIFY changed)
    /// Why the log could not be read with them.
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)

public:
    using Opened =
        std::function<void(const QString& path, std::shared_ptr<const dramaturg::Log>, const dramaturg::LogStory&)>;

    LogOpener(Prompt& prompt, Worker& worker, Opened opened)
        : prompt_(prompt), worker_(worker), opened_(std::move(opened)) {}

    [[nodiscard]] QString name() const;
    RowModel* columns() { return &columns_; }

    void open(const dramaturg::Input& input);
    /// Asks about the log that was last opened.
    Q_INVOKABLE void askAgain();
    Q_INVOKABLE void choose(const QString& meaning, int place);
    Q_INVOKABLE void accept();

Q_SIGNALS:
    void changed();
    void asked();
    /// The dialog is no longer wanted.
    void finished();

private:
    void look(const dramaturg::LogMap& map, const std::function<void()>& then);
    void read(const dramaturg::LogMap& map, bool isToBeRemembered);
    void ask(const QString& trouble);
    [[nodiscard]] QString settingsKey() const;

    Prompt& prompt_;
    Worker& worker_;
    Opened opened_;
    dramaturg::Input input_{QString()};
    /// The file and the map of the log that was last opened.
    std::pair<dramaturg::Input, dramaturg::LogMap> last_{QString(), {}};
    dramaturg::LogPreview preview_;
    RowModel columns_{LogColumnRow::staticMetaObject};
    QStringList keys_;
    QStringList lists_;
    QVariantMap places_;
    QString trouble_;
};
