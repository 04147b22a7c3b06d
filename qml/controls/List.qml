import QtQuick
import QtQuick.Templates as T
import Dramaturg

ListView {
    id: list

    readonly property Item focused: Window.activeFocusItem

    boundsBehavior: Flickable.StopAtBounds
    // In Qt 6.4 rows that are made ahead of time bring warnings if their model changes meanwhile.
    cacheBuffer: 0
    clip: true
    highlightMoveDuration: 0

    T.ScrollBar.vertical: Scroller {}

    // Only the rows in view exist, so Tab can reach the next only if it is brought into view.
    onFocusedChanged: {
        let row = focused;
        while (row && row.parent !== list.contentItem)
            row = row.parent;
        if (row && (focused as T.Control)?.focusReason === Qt.TabFocusReason)
            contentY = Math.max(contentY, Math.min(row.y + row.height + 8, originY + contentHeight) - height);
        else if (row && (focused as T.Control)?.focusReason === Qt.BacktabFocusReason)
            contentY = Math.min(contentY, Math.max(row.y - 8, originY));
    }
}
