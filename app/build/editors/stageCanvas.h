#pragma once

#include "app/forms/zoomCanvas.h"

/// The map on which stages are placed and joined.
class StageCanvas : public ZoomCanvas {
    Q_OBJECT
    QML_ELEMENT
    /// Whether an exit that is drawn gets one back.
    Q_PROPERTY(bool bothWays MEMBER bothWays_ NOTIFY changed)
    /// The pointer of the stage that is selected, or nothing.
    Q_PROPERTY(QString selected READ selected NOTIFY changed)

public:
    using ZoomCanvas::ZoomCanvas;

    [[nodiscard]] QString selected() const;
    /// In the canvas's units: a stage, and the knob from which an exit is drawn.
    [[nodiscard]] QRectF boxOf(std::size_t stage) const;
    [[nodiscard]] QPointF knobOf(std::size_t stage) const { return {boxOf(stage).right(), boxOf(stage).center().y()}; }

Q_SIGNALS:
    void changed();
    /// A stage has been drawn, and is selected.
    void added();

private:
    struct Card {
        QPointF place;
        QString label;
        QString company;
        /// To the other stage's place in the list, the minutes.
        std::map<std::size_t, double> exits;
    };
    enum class Gesture { pan, move, join };

    QRectF layOut() override;
    void draw(QPainter& painter, const QRectF& shown) override;
    void drawExit(QPainter& painter, std::size_t from, std::size_t to) const;
    [[nodiscard]] std::optional<std::size_t> stageAt(QPointF position) const;
    void select(std::optional<std::size_t> stage);
    void moveTo(std::size_t stage, QPointF place);

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::vector<Card> cards_;
    std::optional<std::size_t> selected_;
    bool bothWays_ = true;
    Gesture gesture_ = Gesture::pan;
    /// While moving, from the card's centre to the pointer; while joining, the pointer.
    QPointF hand_;
};
