#pragma once

#include "app/models/rowModel.h"
#include "core/editing/lexicon_file.h"

class Workshop;

struct ClashRow {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString otherId MEMBER otherId)
    Q_PROPERTY(bool canShare MEMBER canShare)
    Q_PROPERTY(bool shares MEMBER shares)

public:
    QString label;
    QString otherId;
    bool canShare = false;
    bool shares = false;
};

/// Takes lexicons out to a file, and brings them in from one.
class LexiconExchange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workshop owns the exchange.")
    /// The names in the import that is waiting which this world has already.
    Q_PROPERTY(RowModel* clashes READ clashes CONSTANT)

public:
    explicit LexiconExchange(Workshop& workshop) : workshop_(workshop) {}

    RowModel* clashes() { return &rows_; }

    Q_INVOKABLE void chooseFileToExport(const QString& lexicon);
    Q_INVOKABLE void chooseFileToImport();
    Q_INVOKABLE void setShared(int row, bool shares);
    Q_INVOKABLE void finishImport();

Q_SIGNALS:
    void clashesFound();

private:
    void exportTo(const QString& path, const std::string& lexicon);
    void importFrom(const QString& path);
    void listClashes();

    Workshop& workshop_;
    dramaturg::Json incoming_;
    std::vector<dramaturg::Clash> clashes_;
    RowModel rows_{ClashRow::staticMetaObject};
};
