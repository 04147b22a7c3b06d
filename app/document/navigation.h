#pragma once

#include "app/controls/provided.h"
#include "app/document/document.h"

#include <QTimer>

/// The page that the editor shows, and the way back. A page is the pointer of a definition, of a list, or of the world.
/// Each follows its definition through edits.
class Navigation : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString page READ page NOTIFY moved)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY moved)
    Q_PROPERTY(bool canGoForward READ canGoForward NOTIFY moved)

public:
    explicit Navigation(Document& document);
    static Navigation* create(QQmlEngine* engine, QJSEngine* /*scripts*/) { return provided<Navigation>(engine); }

    /// The one page that is no place in the document.
    static dramaturg::Pointer linesPage() { return "/lines"; }

    [[nodiscard]] QString page() const { return QString::fromStdString(here().text()); }
    [[nodiscard]] const dramaturg::Pointer& here() const { return pages_[place_]; }
    /// The field that the last `go` pointed at, for as long as its editor may take to appear.
    [[nodiscard]] const dramaturg::Pointer& sought() const { return sought_; }
    [[nodiscard]] bool canGoBack() const { return place_ > 0; }
    [[nodiscard]] bool canGoForward() const { return place_ + 1 < pages_.size(); }

    /// Whether it is going to where Undo or Redo has just changed something.
    [[nodiscard]] bool isReturning() const { return isReturning_; }

    void reset();
    /// Goes to the page that holds a pointer, and there to its field.
    void goTo(const dramaturg::Pointer& target);
    Q_INVOKABLE void go(const QString& pointer) { goTo(dramaturg::Pointer(pointer.toStdString())); }
    Q_INVOKABLE void back() { stepTo(place_ - 1); }
    Q_INVOKABLE void forward() { stepTo(place_ + 1); }

Q_SIGNALS:
    /// The last chance to keep what is half typed.
    void leaving();
    void moved();
    /// The author asked for a page, even if it is the one on show.
    void visited();

private:
    void stepTo(std::size_t place);
    void followEdit(const dramaturg::Edit& edit);

    const Document& document_;
    std::vector<dramaturg::Pointer> pages_{dramaturg::Pointer()};
    std::size_t place_ = 0;
    dramaturg::Pointer sought_;
    bool isReturning_ = false;
    QTimer forgetting_;
};
