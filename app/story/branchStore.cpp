#include "app/story/branchStore.h"

#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/play/carrying_over.h"
#include "core/scenario/direction_json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

using namespace dramaturg;

namespace {

QDir storeFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/branches"}; }

QString storeFile(const QString& key) {
    return storeFolder().filePath(QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex() + ".json");
}

} // namespace

BranchStore::BranchStore(Playback& playback, Prompt& prompt) : playback_(playback), prompt_(prompt) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(1500));
    connect(&delay_, &QTimer::timeout, this, &BranchStore::write);
    connect(&playback, &Playback::changed, this, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
}

std::optional<std::vector<Branch>> BranchStore::read(const QString& key) {
    const QString file = storeFile(key);
    if (key.isEmpty() || !QFile::exists(file)) {
        return std::nullopt;
    }
    Read<std::vector<Branch>> kept = loadBranches(file);
    if (!kept) {
        const QString aside = file + "." + QUuid::createUuid().toString(QUuid::Id128);
        prompt_.tell(tr("The branches of this world cannot be read"),
                     tr("%1 Their file is kept as %2.")
                         .arg(qt(kept.error().message()), QFile::rename(file, aside) ? aside : file));
        return std::nullopt;
    }
    return std::move(*kept);
}

std::vector<Branch> BranchStore::turnTo(const Owner& owner, std::shared_ptr<const Json> world) {
    write();
    world_ = std::move(world);
    const QString path = QFileInfo(owner.path).canonicalFilePath();
    QStringList keys{path, owner.contents.isEmpty() ? QString() : "contents " + QString(owner.contents)};
    keys = owner.identity.isEmpty() ? keys : QStringList{"world " + owner.identity};
    keys.removeAll(QString());
    formerKey_ = owner.identity.isEmpty() ? QString() : path;
    places_.clear();
    std::vector<Branch> all = read(formerKey_).value_or(std::vector<Branch>());
    for (const QString& key : std::as_const(keys)) {
        places_.push_back({key, read(key).value_or(std::vector<Branch>())});
        all = merge_branches({}, all, places_.back().known);
    }
    return carry_over(std::move(all), {}, *world_);
}

void BranchStore::follow(const Owner& owner) {
    if (places_.empty() || places_[0].key != "world " + owner.identity) {
        playback_.branches().take_in(turnTo(owner, world_));
        write();
    }
}

void BranchStore::carryOver(std::shared_ptr<const Json> world) {
    Q_EMIT carryingOver(*world_, *world);
    playback_.branches().restate(carry_over(playback_.branches().all(), *world_, *world));
    world_ = std::move(world);
}

tl::expected<void, QString> BranchStore::writeTo(Place& place, const std::vector<Branch>& ours) {
    const QString file = storeFile(place.key);
    storeFolder().mkpath(".");
    // Another window holds it for a moment at most. To lose this one's branches would be worse than to go on without.
    QLockFile lock(file + ".lock");
    lock.tryLock(1000);
    const std::optional<std::vector<Branch>> theirs = read(place.key);
    if (!theirs && QFile::exists(file)) {
        return tl::unexpected(tr("Their file cannot be read"));
    }
    const std::vector<Branch> both = theirs ? merge_branches(place.known, ours, *theirs) : ours;
    return saveText(file, branch_file(place.key.toStdString(), both)).map([&] { place.known = ours; });
}

void BranchStore::write() {
    std::vector<Branch> all = carry_over(playback_.branches().all(), *world_, {});
    if (std::ranges::all_of(all, &Branch::is_bare)) {
        all.clear();
    }
    tl::expected<void, QString> saved;
    for (Place& place : places_) {
        saved = !saved || all == place.known ? saved : writeTo(place, all);
    }
    if (saved && !formerKey_.isEmpty()) {
        QFile::remove(storeFile(std::exchange(formerKey_, {})));
    }
    if (!std::exchange(hasFailed_, !saved) && !saved) {
        prompt_.tell(tr("The branches cannot be kept"),
                     tr("%1. Export writes them into a scenario.").arg(saved.error()));
    }
}
