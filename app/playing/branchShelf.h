#pragma once

#include "app/session/playback.h"
#include "app/workshop/prompt.h"

/// Keeps the branches of each world between launches, in the program's own folder and never in the author's.
class BranchShelf : public QObject {
    Q_OBJECT

public:
    BranchShelf(Playback& playback, Prompt& prompt);
    BranchShelf(const BranchShelf&) = delete;
    BranchShelf& operator=(const BranchShelf&) = delete;
    ~BranchShelf() override { write(); }

    /// Puts away the branches on show, and takes down those of another file. Nothing is kept for an empty path.
    std::vector<dramaturg::Branch> turnTo(const QString& path);
    /// The world has been saved, perhaps under another name.
    void follow(const QString& path);

private:
    void write();

    Playback& playback_;
    Prompt& prompt_;
    QString source_;
    std::vector<dramaturg::Branch> written_;
    bool hasFailed_ = false;
    QTimer delay_;
};
