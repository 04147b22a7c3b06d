#pragma once

#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/document/worldFile.h"
#include "app/story/viewing.h"
#include "app/workspace/paneModel.h"

struct ApprovalRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString verdict MEMBER verdict)
    Q_PROPERTY(bool same MEMBER same)
    Q_PROPERTY(bool differs MEMBER differs)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString after MEMBER after)

public:
    QString name;
    QString verdict;
    bool same = false;
    /// Neither this nor `same` is set for a file that cannot be read.
    bool differs = false;
    /// The event on the first page that differs, as approved and as it is now.
    QString before = {};
    QString after = {};
};

/// The scenarios that the author has approved, which are kept in a folder beside the world, and whether the world still
/// tells them.
class Approvals : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)

public:
    Approvals(Playback& playback, Prompt& prompt, const Editor& editor, WorldFile& file);

    RowModel* rows() { return &rows_; }
    /// It checks only while it is on show.
    void setActive(bool active);
    void setSource(std::shared_ptr<const dramaturg::Review> review);

    /// Keeps the story that is in Run, played for at least `minutes`.
    Q_INVOKABLE void approve(int minutes);
    /// Keeps what the world tells now in place of what was approved.
    Q_INVOKABLE void approveAgain(int row);
    Q_INVOKABLE void remove(int row);
    /// Shows it in Run, at the page that differs if there is one.
    Q_INVOKABLE void open(int row);

Q_SIGNALS:
    void viewingWanted(const Viewing& viewing);
    /// The world needs a file before anything can be kept beside it.
    void savingWanted(const std::function<void()>& then);

private:
    struct Checked {
        QString path;
        ApprovalRow row;
        Viewing viewing = {};
        dramaturg::Minute minutes = 0;
        dramaturg::Limits limits = {};
    };

    static Checked checkFile(const QString& path, const dramaturg::Review& review, const Worker::Task& task);
    [[nodiscard]] QString folder() const;
    void check();
    void write(const QString& path, const Playback::StoryFactory& storyFactory, dramaturg::Minute minutes);

    const Editor& editor_;
    WorldFile& file_;
    bool active_ = false;
    std::shared_ptr<const dramaturg::Review> source_;
    std::vector<Checked> checked_;
    /// Counts the checks, so that a late one is dropped.
    int checks_ = 0;
    QString summary_;
    RowModel rows_{ApprovalRow::staticMetaObject};
};
