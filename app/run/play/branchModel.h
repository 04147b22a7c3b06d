#pragma once

#include "app/controls/choiceMenu.h"
#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/workspace/paneModel.h"
#include "core/play/comparison.h"

struct BranchRow {
    Q_GADGET
    Q_PROPERTY(int place MEMBER place)
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(bool current MEMBER current)

public:
    int place = 0;
    int depth = 0;
    QString label;
    bool current = false;
};

struct DecisionRow {
    Q_GADGET
    Q_PROPERTY(int minute MEMBER minute)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(bool inForce MEMBER inForce)

public:
    int minute = 0;
    QString label;
    /// False once it has been rewound.
    bool inForce = false;
};

/// One row of two stories side by side.
struct PairRow {
    Q_GADGET
    Q_PROPERTY(int minute MEMBER minute)
    Q_PROPERTY(QString otherText MEMBER otherText)
    Q_PROPERTY(QString ownText MEMBER ownText)

    Q_PROPERTY(bool same MEMBER same)

public:
    int minute = 0;
    QString otherText;
    QString ownText;
    int otherPage = 0;
    int ownPage = 0;
    bool same = false;
};

/// The branches of the story: rewinding, what-ifs, and two of them side by side.
class BranchModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    Q_PROPERTY(RowModel* tree READ tree CONSTANT)
    Q_PROPERTY(int currentRow MEMBER currentRow_ NOTIFY changed)
    /// Those of the current branch.
    Q_PROPERTY(RowModel* choices READ choices CONSTANT)
    /// A choice or what-if that the world no longer allows.
    Q_PROPERTY(QString trouble MEMBER trouble_ NOTIFY changed)
    /// The comparison is worked out only while this is set.
    Q_PROPERTY(bool comparing MEMBER comparing_ WRITE setComparing NOTIFY changed)
    Q_PROPERTY(RowModel* pairs READ pairs CONSTANT)
    /// Empty if there is no other branch.
    Q_PROPERTY(QString otherName MEMBER otherName_ NOTIFY changed)
    Q_PROPERTY(QString ownName MEMBER ownName_ NOTIFY changed)
    Q_PROPERTY(QString parting MEMBER parting_ NOTIFY changed)
    Q_PROPERTY(bool alike MEMBER alike_ NOTIFY changed)
    Q_PROPERTY(QString otherClosing MEMBER otherClosing_ NOTIFY changed)
    Q_PROPERTY(QString ownClosing MEMBER ownClosing_ NOTIFY changed)

public:
    BranchModel(Playback& playback, Prompt& prompt, const Editor& editor, ChoiceMenu& menu);

    RowModel* tree() { return &tree_; }
    RowModel* choices() { return &choices_; }
    RowModel* pairs() { return &pairs_; }
    void setComparing(bool comparing);

    /// To just before a choice.
    Q_INVOKABLE void rewind(int choice);
    Q_INVOKABLE void visit(int place);
    Q_INVOKABLE void remove(int place);
    /// Returns what is wrong with the script, or nothing.
    Q_INVOKABLE QString whatIf(int minute, const QString& script);
    Q_INVOKABLE void compareWith(int place);
    Q_INVOKABLE void offerOther(QQuickItem* anchor);
    /// Goes to the event on one side of a row.
    Q_INVOKABLE void open(int row, bool own);

Q_SIGNALS:
    void comparisonWanted();

private:
    /// What a comparison is of.
    struct Subject {
        std::shared_ptr<const dramaturg::World> world;
        std::array<std::pair<std::uint64_t, dramaturg::Direction>, 2> stories;
        dramaturg::Minute minutes = 0;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void present();
    void presentTrouble(const dramaturg::Snapshot& snapshot);
    void compare();
    void show(const dramaturg::Comparison& comparison);
    void resume();
    [[nodiscard]] std::optional<std::size_t> other() const;
    QString nameOf(std::size_t place);

    ChoiceMenu& menu_;
    RowModel tree_{BranchRow::staticMetaObject};
    RowModel choices_{DecisionRow::staticMetaObject};
    RowModel pairs_{PairRow::staticMetaObject};
    /// Each what-if in plain words, and the world that they were read in.
    std::map<std::string, std::string> wordings_;
    std::shared_ptr<const dramaturg::World> worded_;
    QString trouble_;
    bool comparing_ = false;
    QString otherName_;
    QString ownName_;
    bool alike_ = false;
    int currentRow_ = 0;
    QString parting_;
    QString otherClosing_;
    QString ownClosing_;
    /// The branch to compare with, if the author has picked one.
    std::optional<std::size_t> other_;
    Subject compared_;
};
