import QtQuick
import QtQuick.Templates as T
import Dramaturg

// A column that scrolls when it is too tall, and keeps what has the keyboard's focus in view.
Flickable {
    id: scroller

    default property alias content: column.data
    readonly property Item focused: Window.activeFocusItem
    property alias spacing: column.spacing

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.height

    T.ScrollBar.vertical: Scroller {}

    onFocusedChanged: {
        if (holds(focused)) {
            const top = focused.mapToItem(column, 0, 0).y;
            contentY = Math.min(Math.max(contentY, top + focused.height - height), top);
        }
    }

    Column {
        id: column

        width: scroller.width
    }
}
