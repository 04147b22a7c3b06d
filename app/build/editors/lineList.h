#pragma once

#include "app/build/editors/lineListing.h"
#include "app/document/languages.h"
#include "core/editing/lines/line_samples.h"

#include <QAbstractListModel>

struct LineRow {
    Q_GADGET
    Q_PROPERTY(QString lineId MEMBER lineId)
    Q_PROPERTY(QString place MEMBER place)
    Q_PROPERTY(QString speaker MEMBER speaker)
    Q_PROPERTY(QString advice MEMBER advice)
    Q_PROPERTY(QString words MEMBER words)
    Q_PROPERTY(QString translation MEMBER translation)
    Q_PROPERTY(QString sample MEMBER sample)
    Q_PROPERTY(QString problem MEMBER problem)
    Q_PROPERTY(QString previous MEMBER previous)
    Q_PROPERTY(bool isEditable MEMBER isEditable)
    Q_PROPERTY(bool isSpelt MEMBER isSpelt)
    Q_PROPERTY(bool isUnreached MEMBER isUnreached)

public:
    QString lineId;
    QString place;
    QString speaker;
    QString advice;
    QString words;
    QString translation;
    QString sample;
    QString problem;
    /// If its translation is stale: the words that were translated.
    QString previous;
    bool isEditable = true;
    bool isSpelt = true;
    bool isUnreached = false;
};

/// The rows of the Lines page. They are listed on a worker, and only while the page is on show.
class LineList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool isShown MEMBER isShown_ WRITE setShown NOTIFY changed)
    Q_PROPERTY(QString search MEMBER search_ WRITE setSearch NOTIFY changed)
    Q_PROPERTY(QString filterLabel READ filterLabel NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    /// That of the rows, which may be a moment behind `Languages`.
    Q_PROPERTY(QString language READ language NOTIFY changed)

public:
    LineList(Editor& editor, Reviewer& reviewer, Navigation& navigation, Languages& languages, ChoiceMenu& menu,
             Prompt& prompt);
    static LineList* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<LineList>(engine); }

    [[nodiscard]] bool isBusy() const { return lister_.isBusy() || sampler_.isBusy(); }
    [[nodiscard]] QString filterLabel() const;
    [[nodiscard]] QString language() const { return QString::fromStdString(listing_->language); }
    void setShown(bool isShown);
    void setSearch(const QString& search);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(shown_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override {
        return RowModel(LineRow::staticMetaObject).roleNames();
    }

    Q_INVOKABLE void offerFilters(QQuickItem* anchor);
    Q_INVOKABLE void type(int row, const QString& words);
    Q_INVOKABLE void typeTranslation(int row, const QString& words);
    /// Marks a stale translation as right for its line as that now is.
    Q_INVOKABLE void confirm(int row);
    /// The rows have stayed where they were since the first keystroke in one.
    Q_INVOKABLE void finishTyping();
    Q_INVOKABLE void visit(int row);
    /// What is searched for, in the rows on show: in their translations, if a language is chosen.
    Q_INVOKABLE void replaceAll(const QString& replacement);

Q_SIGNALS:
    void changed();
    void narrowed();

private:
    struct Filter {
        QString label;
        std::function<bool(std::size_t)> admits;
        bool isForTranslations = false;
    };

    [[nodiscard]] std::vector<Filter> filters() const;
    [[nodiscard]] LineRow rowOf(std::size_t line) const;
    void relist();
    void followNavigation();
    void relistNow();
    void resample();
    void adopt(std::shared_ptr<LineListing> listing);
    void narrow();
    /// The place of a row's line in a listing that still fits the document.
    std::optional<std::size_t> lineAt(int row);
    void applyTyped(int row, dramaturg::Edit edit, const QString& label);
    dramaturg::Edit replaceInTranslations(const std::string& from, const std::string& to, std::size_t& count) const;

    Editor& editor_;
    Reviewer& reviewer_;
    Navigation& navigation_;
    Languages& languages_;
    ChoiceMenu& menu_;
    Prompt& prompt_;

    std::shared_ptr<LineListing> listing_ = std::make_shared<LineListing>();
    std::shared_ptr<const dramaturg::LineSamples> samples_ = std::make_shared<const dramaturg::LineSamples>();
    /// The places of the lines that are rows.
    std::vector<std::size_t> shown_;
    /// That of the document after the last keystroke in a row, until the typing is finished.
    std::optional<int> typedRevision_;
    /// Counts the listings that have been asked for, of which only the last is wanted.
    int listings_ = 0;
    bool isShown_ = false;
    QString search_;
    std::size_t filter_ = 0;
    QString summary_;
    Worker lister_;
    Worker sampler_;
};
