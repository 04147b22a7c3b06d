#pragma once

#include "app/rehearse/rehearsalModel.h"

#include <QQmlParserStatus>

struct BarRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString share MEMBER share)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(qreal reach MEMBER reach)
    Q_PROPERTY(bool seen MEMBER seen)
    Q_PROPERTY(int depth MEMBER depth)
    Q_PROPERTY(QString pointer MEMBER pointer)

public:
    QString label;
    QString share;
    QString detail;
    /// From 0 to 1.
    qreal reach = 0;
    /// Whether it came up at all.
    bool seen = false;
    /// 0 for a verb, 1 for a role and 2 for an option.
    int depth = 0;
    QString pointer = {};
};

/// One chart of the latest report, as rows.
class ReportChart : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(RehearsalModel* rehearsal MEMBER rehearsal_ NOTIFY subjectChanged)
    /// A section of the report; or "coverage" for its verbs, roles and options together; or "holders" for the things
    /// that have the trait whose id is `prefix`, with the prefix of their own charts as each row's `pointer`.
    Q_PROPERTY(QString section MEMBER section_ NOTIFY subjectChanged)
    Q_PROPERTY(QString prefix MEMBER prefix_ NOTIFY subjectChanged)
    /// For "coverage": whether to leave out the verbs in which everything came up.
    Q_PROPERTY(bool gapsOnly MEMBER gapsOnly_ NOTIFY subjectChanged)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// "49 of 50 verbs · …" for "coverage", and the trait's name for "holders".
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    /// Whether its rows are ranges of a number, in order, and what the first and last are called.
    Q_PROPERTY(bool ranged MEMBER ranged_ NOTIFY changed)
    Q_PROPERTY(QString lowest MEMBER lowest_ NOTIFY changed)
    Q_PROPERTY(QString highest MEMBER highest_ NOTIFY changed)

public:
    using QObject::QObject;

    RowModel* rows() { return &rows_; }
    /// Shows the first run in which a row came up or, for a verb that never did, why not.
    Q_INVOKABLE void open(int row);
    /// For "holders": lets the author pick another trait.
    Q_INVOKABLE void offerTraits(QQuickItem* anchor);

Q_SIGNALS:
    void subjectChanged();
    void changed();

private:
    void classBegin() override {}
    void componentComplete() override;
    void present();
    QList<BarRow> barRows(const dramaturg::Report& report);
    QList<BarRow> sentenceRows(const dramaturg::Report& report);
    QList<BarRow> costRows(const dramaturg::Report& report);
    QList<BarRow> coverageRows(const dramaturg::Report& report);
    QList<BarRow> holderRows(const dramaturg::Report& report);
    [[nodiscard]] QString nameOf(const std::string& key) const;

    RehearsalModel* rehearsal_ = nullptr;
    QString section_;
    QString prefix_;
    bool gapsOnly_ = false;
    QString summary_;
    bool ranged_ = false;
    QString lowest_;
    QString highest_;
    RowModel rows_{BarRow::staticMetaObject};
    /// For each row.
    std::vector<dramaturg::Count> counts_;
};
