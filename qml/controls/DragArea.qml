import QtQuick

// Tells a click from a drag, and says how far the drag went.
MouseArea {
    id: area

    property bool dragging: false
    property point offset
    property point start

    signal dropped(offset: point)
    signal tapped

    anchors.fill: parent
    preventStealing: true

    onCanceled: dragging = false
    onPositionChanged: mouse => {
        if (pressed) {
            const now = mapToItem(null, mouse.x, mouse.y);
            offset = Qt.point(now.x - start.x, now.y - start.y);
            dragging = dragging || Math.abs(offset.x) + Math.abs(offset.y) > 8;
        }
    }
    onPressed: mouse => start = mapToItem(null, mouse.x, mouse.y)
    onReleased: {
        const wasDragging = dragging;
        dragging = false;
        wasDragging ? dropped(offset) : tapped();
    }
}
