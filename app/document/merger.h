#pragma once

#include "app/document/editor.h"
#include "core/editing/versions/merging.h"

struct ConflictRow {
    Q_GADGET
    Q_PROPERTY(QString place MEMBER place)
    Q_PROPERTY(QString base MEMBER base)
    Q_PROPERTY(QString ours MEMBER ours)
    Q_PROPERTY(QString theirs MEMBER theirs)
    Q_PROPERTY(bool canKeepBoth MEMBER canKeepBoth)
    /// A `Merger::Side`.
    Q_PROPERTY(int side MEMBER side)

public:
    QString place;
    QString base;
    QString ours;
    QString theirs;
    bool canKeepBoth = false;
    int side = -1;
};

/// Joins what another program has done to the world's file with the author's own edits, as one step of the history.
class Merger : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session makes it.")
    Q_PROPERTY(RowModel* conflicts READ conflicts CONSTANT)
    Q_PROPERTY(int unanswered READ unanswered NOTIFY changed)

public:
    enum class Side : std::uint8_t { Ours, Theirs, Both };
    Q_ENUM(Side)

    Merger(Editor& editor, Document& document, Reviewer& reviewer, WorldFile& file, Prompt& prompt);

    RowModel* conflicts() { return &rows_; }
    [[nodiscard]] int unanswered() const;

    /// Reads the file, and merges at once unless there is something to ask.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void answer(int row, int side);
    Q_INVOKABLE void finish();

Q_SIGNALS:
    void changed();
    void asking();

private:
    void mergeWith(const Provenance& theirs);
    void take(const dramaturg::versions::Merged& merged);
    void present();

    Editor& editor_;
    Document& document_;
    Reviewer& reviewer_;
    WorldFile& file_;
    Prompt& prompt_;
    Provenance theirs_;
    std::vector<dramaturg::versions::Conflict> conflicts_;
    dramaturg::versions::Answers answers_;
    RowModel rows_{ConflictRow::staticMetaObject};
};
