#pragma once

#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/document/navigation.h"
#include "app/theme/badge.h"
#include "app/workspace/paneModel.h"
#include "core/play/menu.h"

struct OfferRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString sentence MEMBER sentence)
    Q_PROPERTY(bool wasTaken MEMBER wasTaken)

public:
    QString label;
    QString detail;
    QString sentence;
    /// Whether it is the way that this branch went before it was rewound.
    bool wasTaken = false;
};

struct CompanyRow {
    Q_GADGET
    Q_PROPERTY(Badge actor MEMBER actor)

public:
    Badge actor;
};

/// Playing the protagonist: what they are asked, and what they can see.
class PlayerModel : public PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its workspace owns it.")
    /// Nobody if the world has none.
    Q_PROPERTY(Badge protagonist MEMBER protagonist_ NOTIFY changed)
    Q_PROPERTY(bool played MEMBER played_ NOTIFY changed)
    /// Whether the author's panes are on show, although the story is being played.
    Q_PROPERTY(bool backstage MEMBER backstage_ WRITE setBackstage NOTIFY changed)
    /// Empty unless the story stands at a question.
    Q_PROPERTY(QString prompt MEMBER asking_ NOTIFY changed)
    Q_PROPERTY(RowModel* offers READ offers CONSTANT)
    /// Whether `offers` are the words for something already picked.
    Q_PROPERTY(bool inWords READ isInWords NOTIFY changed)
    Q_PROPERTY(QString place MEMBER place_ NOTIFY changed)
    Q_PROPERTY(QVariant scenery MEMBER scenery_ NOTIFY changed)
    Q_PROPERTY(RowModel* company READ company CONSTANT)
    Q_PROPERTY(QString props MEMBER props_ NOTIFY changed)
    Q_PROPERTY(QString carrying MEMBER carrying_ NOTIFY changed)
    Q_PROPERTY(QString intentions MEMBER intentions_ NOTIFY changed)

public:
    PlayerModel(Playback& playback, Prompt& prompt, const Editor& editor, Navigation& navigation);

    RowModel* offers() { return &offers_; }
    RowModel* company() { return &company_; }
    [[nodiscard]] bool isPlayed() const { return played_; }
    [[nodiscard]] bool isInWords() const { return !among_.empty(); }
    void setBackstage(bool backstage);

    /// Starts this seed's story afresh, played or only watched.
    Q_INVOKABLE void setPlayed(bool played);
    Q_INVOKABLE void pick(int row);
    Q_INVOKABLE void leaveWords();

private:
    void present();
    void presentOffers();
    void presentSurroundings(const dramaturg::Snapshot& now);

    Navigation& navigation_;
    Badge protagonist_;
    bool played_ = false;
    bool backstage_ = false;
    QString asking_;
    QString place_;
    /// A `QImage`, which qmllint does not know.
    QVariant scenery_;
    QString props_;
    QString carrying_;
    QString intentions_;
    RowModel offers_{OfferRow::staticMetaObject};
    RowModel company_{CompanyRow::staticMetaObject};

    std::shared_ptr<const dramaturg::Question> question_;
    std::vector<std::size_t> among_;
    QString picked_;
    std::vector<dramaturg::MenuEntry> menu_;
};
