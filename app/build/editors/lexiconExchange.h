#pragma once

#include "app/controls/prompt.h"
#include "app/controls/provided.h"
#include "app/controls/rowModel.h"
#include "app/document/editor.h"
#include "app/document/navigation.h"
#include "app/document/reviewer.h"
#include "app/document/worldFile.h"
#include "core/editing/lexicon_file.h"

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
    QML_SINGLETON
    /// The names in the import that is waiting which this world has already.
    Q_PROPERTY(RowModel* clashes READ clashes CONSTANT)

public:
    LexiconExchange(Editor& editor, Reviewer& reviewer, Navigation& navigation, const WorldFile& file, Prompt& prompt)
        : editor_(editor), reviewer_(reviewer), navigation_(navigation), file_(file), prompt_(prompt) {}
    static LexiconExchange* create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
        return provided<LexiconExchange>(engine);
    }

    RowModel* clashes() { return &rows_; }

    Q_INVOKABLE void chooseFileToExport(const QString& lexicon);
    Q_INVOKABLE void chooseFileToImport();
    Q_INVOKABLE void setShared(int row, bool shares);
    Q_INVOKABLE void finishImport();

Q_SIGNALS:
    void clashesFound();

private:
    void exportTo(const QString& path, const dramaturg::Pointer& lexicon);
    void importFrom(const QString& path);
    void listClashes();

    Editor& editor_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    const WorldFile& file_;
    Prompt& prompt_;
    dramaturg::Json incoming_;
    std::vector<dramaturg::Clash> clashes_;
    RowModel rows_{ClashRow::staticMetaObject};
};
