#include "app/document/merger.h"

#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/editing/versions/places.h"
#include "core/syntax/names.h"

using namespace dramaturg;

Merger::Merger(Editor& editor, Document& document, Reviewer& reviewer, WorldFile& file, Prompt& prompt)
    : editor_(editor), document_(document), reviewer_(reviewer), file_(file), prompt_(prompt) {
    connect(&file, &WorldFile::mergeWanted, this, &Merger::begin);
}

int Merger::unanswered() const {
    return static_cast<int>(
        std::ranges::count_if(conflicts_, [&](const versions::Conflict& one) { return !answers_.contains(one.key); }));
}

void Merger::begin() {
    editor_.settle();
    answers_.clear();
    reviewer_.withDocument([this, path = file_.provenance().path](const Json& /*json*/) -> Worker::Delivery {
        // If the file changes between these two, it is seen to have changed again.
        const QByteArray print = fingerprint(path);
        return [=, this, theirs = loadWorld(path)] {
            if (!theirs) {
                prompt_.tell(tr("%1 cannot be merged").arg(QFileInfo(path).fileName()),
                             qt(capitalised(theirs.error().message())));
            } else if (path == file_.provenance().path) {
                mergeWith({path, print, *theirs});
            }
        };
    });
}

void Merger::answer(int row, int side) {
    answers_[conflicts_.at(static_cast<std::size_t>(row)).key] = static_cast<versions::Side>(side);
    present();
}

void Merger::finish() { mergeWith(theirs_); }

void Merger::mergeWith(const Provenance& theirs) {
    theirs_ = theirs;
    reviewer_.withDocument([=, this, base = file_.provenance().contents, answers = answers_,
                            revision = document_.revision()](const Json& ours) -> Worker::Delivery {
        const auto merged = std::make_shared<const versions::Merged>(
            versions::merge_worlds(base ? *base : Json::object(), ours, *theirs.contents, answers));
        return [=, this] {
            if (theirs.path != file_.provenance().path) {
                return;
            }
            conflicts_ = merged->conflicts;
            present();
            if (revision != document_.revision()) {
                mergeWith(theirs);
            } else if (unanswered() > 0) {
                Q_EMIT asking();
            } else {
                take(*merged);
            }
        };
    });
}

void Merger::take(const versions::Merged& merged) {
    if (merged.world.contains("identity") && !document_.json().contains("identity")) {
        document_.amend({{Operation::Kind::set, "/identity", merged.world["identity"]}});
    }
    if (editor_.apply(versions::edit_towards(document_.json(), merged.world), tr("Merge"))) {
        // Without the merge, the file has changes that the document has not taken in.
        document_.watchLatest([this, other = file_.provenance()]() mutable {
            if (other.path == file_.provenance().path) {
                file_.reset(std::exchange(other, file_.provenance()));
            }
        });
    }
    document_.markSaved(merged.world == versions::as_saved(*theirs_.contents) ? document_.revision() : -1);
    file_.reset(theirs_);
    QStringList remarks;
    std::ranges::for_each(merged.remarks, [&](const std::string& remark) { remarks << qt(remark); });
    if (remarks.isEmpty()) {
        Q_EMIT prompt_.announced(tr("Merged the changes in %1").arg(QFileInfo(theirs_.path).fileName()));
    } else {
        prompt_.tell(tr("The changes are merged"), remarks.join("\n\n"));
    }
}

void Merger::present() {
    QList<ConflictRow> rows;
    for (const versions::Conflict& one : conflicts_) {
        const auto given = answers_.find(one.key);
        rows << ConflictRow{qt(capitalised(one.place)),
                            qt(one.base),
                            qt(one.ours),
                            qt(one.theirs),
                            one.can_keep_both,
                            given == answers_.end() ? -1 : static_cast<int>(given->second)};
    }
    rows_.setRows(rows);
    Q_EMIT changed();
}
