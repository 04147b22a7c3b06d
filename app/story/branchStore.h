#pragma once

#include "app/controls/prompt.h"
#include "app/story/playback.h"

#include <nlohmann/json.hpp>

/// Keeps the branches of each world between launches, in the program's own folder and never in the author's. They are
/// stored by first ids, and several windows may share them.
class BranchStore : public QObject {
    Q_OBJECT

public:
    /// What branches belong to. With no identity they are kept under both of the others, so that either may change.
    struct Owner {
        QString identity;
        QString path;
        /// The `fingerprint` of the file.
        QByteArray contents;
    };

    BranchStore(Playback& playback, Prompt& prompt);
    BranchStore(const BranchStore&) = delete;
    BranchStore& operator=(const BranchStore&) = delete;
    ~BranchStore() override { write(); }

    /// Stores the branches on show, and returns those of another owner, with the ids of `world`.
    std::vector<dramaturg::Branch> turnTo(const Owner& owner, std::shared_ptr<const dramaturg::Json> world);
    /// The world has been saved, perhaps under another name or with its first identity.
    void follow(const Owner& owner);
    /// The version of the world whose ids the branches on show have.
    [[nodiscard]] const dramaturg::Json& world() const { return *world_; }
    /// Gives them those of another.
    void carryOver(std::shared_ptr<const dramaturg::Json> world);

Q_SIGNALS:
    /// For whatever else has the ids of the one version, and must follow.
    void carryingOver(const dramaturg::Json& from, const dramaturg::Json& to);

private:
    struct Place {
        QString key;
        /// This window's branches, when it last read or wrote there.
        std::vector<dramaturg::Branch> known;
    };

    /// Nothing if there is no file, or none that can be read.
    std::optional<std::vector<dramaturg::Branch>> read(const QString& key);
    tl::expected<void, QString> writeTo(Place& place, const std::vector<dramaturg::Branch>& ours);
    void write();

    Playback& playback_;
    Prompt& prompt_;
    std::shared_ptr<const dramaturg::Json> world_ = std::make_shared<const dramaturg::Json>();
    std::vector<Place> places_;
    /// The path under which a world that now has an identity had its branches, until they are safe under that.
    QString formerKey_;
    bool hasFailed_ = false;
    QTimer delay_;
};
