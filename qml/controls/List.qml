import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

ListView {
    id: list

    readonly property Item ringed: (Window.activeFocusItem as T.Control)?.visualFocus ? Window.activeFocusItem : null

    boundsBehavior: Flickable.StopAtBounds
    // In Qt 6.4 rows that are made ahead of time bring warnings if their model changes meanwhile.
    cacheBuffer: 0
    clip: true
    highlightMoveDuration: 0

    T.ScrollBar.vertical: Scroller {}

    Keys.onPressed: event => event.accepted = Keyboard.stepWithin(list, event.key)
    // Only the rows in view exist, so the keyboard can reach the next only if it is brought into view.
    onRingedChanged: {
        let row = ringed;
        while (row && row.parent !== list.contentItem)
            row = row.parent;
        if (row) {
            const lowest = Math.min(row.y + row.height + 8, originY + contentHeight) - height;
            contentY = Math.min(Math.max(contentY, lowest), Math.max(row.y - 8, originY));
        }
    }

    // Otherwise a row that is gone stays until the next frame, and can be pressed with an index of -1.
    Connections {
        id: removal

        property bool isPending

        function onCountChanged(): void {
            if (removal.isPending) {
                removal.isPending = false;
                list.forceLayout();
            }
        }
        // The list itself may not have heard of it yet.
        function onRowsRemoved(): void {
            removal.isPending = true;
        }

        target: list.model as RowModel
    }
}
