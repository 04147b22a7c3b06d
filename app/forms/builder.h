#pragma once

#include "app/forms/presenter.h"
#include "app/forms/trouble.h"
#include "core/editing/scripts/builder.h"

struct PieceRow {
    Q_GADGET
    Q_PROPERTY(int kind MEMBER kind)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString help MEMBER help)

public:
    /// A `Builder::Piece`.
    int kind = 0;
    QString label;
    QString help;
};

struct BuilderRow {
    Q_GADGET
    Q_PROPERTY(QString script MEMBER script)
    Q_PROPERTY(bool asText MEMBER asText)
    Q_PROPERTY(bool canBuild MEMBER canBuild)
    Q_PROPERTY(RowModel* pieces MEMBER pieces)
    Q_PROPERTY(Trouble trouble MEMBER trouble)

public:
    QString script;
    bool asText = false;
    bool canBuild = false;
    RowModel* pieces = nullptr;
    Trouble trouble;
};

/// A script as rows, each built from pieces or typed as text.
class Builder : public Presenter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Builder::Kind kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(RowModel* rows READ rows CONSTANT)
    /// Whether the one row is the whole script, so that none can be added.
    Q_PROPERTY(bool isWhole READ isWhole NOTIFY changed)

public:
    /// In the orders of `RowKind` and `Piece::Kind`.
    enum Kind { Conditions, Statements, Value, Reasons, Filter };
    Q_ENUM(Kind)
    enum Piece { Words, Who, Pick, Number, Bounded, Text };
    Q_ENUM(Piece)

    using Presenter::Presenter;

    RowModel* rows() { return &rows_; }
    [[nodiscard]] bool isWhole() const { return isWhole_; }

    Q_INVOKABLE void offerNew(QQuickItem* anchor);
    Q_INVOKABLE void offer(int row, int piece, QQuickItem* anchor);
    /// As `FieldPresenter::beginTyping`, `FieldPresenter::type` and `FieldPresenter::finishTyping`.
    Q_INVOKABLE void beginPiece(int row);
    Q_INVOKABLE QString typePiece(int row, int piece, const QString& typed);
    Q_INVOKABLE void finishPiece(int row, int piece, const QString& typed);
    Q_INVOKABLE void typeRow(int row, const QString& typed);
    Q_INVOKABLE void setAsText(int row, bool asText);
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void fix(int row);

Q_SIGNALS:
    void rowSought(int row);

private:
    struct Line {
        std::string script;
        std::vector<dramaturg::Piece> pieces;
        const dramaturg::Diagnostic* problem = nullptr;
    };

    void componentComplete() override;
    void present() override;
    void readLines();
    [[nodiscard]] dramaturg::RowKind rowKind() const { return static_cast<dramaturg::RowKind>(kind_); }
    /// Whether a row is a condition of a filter, and not its list.
    [[nodiscard]] bool narrows(std::size_t row) const { return kind_ == Filter && !isWhole_ && row > 0; }
    /// In `requires` each row is an item of a list, and not a part of one text.
    [[nodiscard]] bool isList() const { return at().ends_with("/requires"); }
    [[nodiscard]] dramaturg::Pointer pointerOf(std::size_t row) const;
    [[nodiscard]] bool has(int row) const { return row >= 0 && row < std::ssize(lines_); }
    [[nodiscard]] dramaturg::Json listWith(std::size_t row, const std::optional<dramaturg::Json>& item) const;
    /// The edit that sets, adds (one past the last) or with nothing removes a row. It does the same to `split`.
    [[nodiscard]] dramaturg::Edit editFor(std::size_t row, const std::optional<std::string>& script,
                                          dramaturg::ScriptRows& split) const;
    void change(std::size_t row, const std::optional<std::string>& script, bool isTyped = false);

    Kind kind_ = Conditions;
    bool isWhole_ = false;
    dramaturg::SharedVocabulary vocabulary_;
    /// For those conditions.
    dramaturg::SharedVocabulary aboutItem_;
    /// Kept while the script is what they make, so that a row half typed stays a row.
    dramaturg::ScriptRows split_;
    std::vector<Line> lines_;
    std::vector<bool> asText_;
    std::optional<std::string> rowBeforeTyping_;
    std::vector<std::unique_ptr<RowModel>> pieceModels_;
    RowModel rows_{BuilderRow::staticMetaObject};
};
