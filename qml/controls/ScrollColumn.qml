import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// A column that scrolls when it is too tall, and keeps what has the keyboard's focus in view.
Flickable {
    id: scroller

    default property alias content: column.data
    readonly property Item focused: Window.activeFocusItem
    property alias spacing: column.spacing

    // A card whose title has the focus has just been made, or is about to be worked on.
    function cardHeadedBy(title: Item): Item {
        let item = title;
        while (item !== null && item.objectName !== "card")
            item = item.parent;
        return item !== null && title.mapToItem(item, 0, 0).y < 24 ? item : null;
    }
    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: column.height
    interactive: false

    T.ScrollBar.vertical: Scroller {}

    Keys.onPressed: event => event.accepted = Keyboard.stepWithin(scroller, event.key)
    onContentHeightChanged: contentY = Math.max(0, Math.min(contentY, contentHeight - height))
    onFocusedChanged: following.restart()

    // A Flickable's own wheel gathers speed, and flies past the field that was wanted.
    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad

        onWheel: event => {
            const distance = event.pixelDelta.y !== 0 ? event.pixelDelta.y : event.angleDelta.y * 0.6;
            scroller.contentY = Math.max(0, Math.min(scroller.contentY - distance, column.height - scroller.height));
        }
    }
    // What has just been made has no place until its column has been laid out.
    Timer {
        id: following

        interval: 20

        onTriggered: {
            if (scroller.holds(scroller.focused) && scroller.focused.height < scroller.height) {
                const top = scroller.focused.mapToItem(column, 0, 0).y;
                const card = scroller.cardHeadedBy(scroller.focused);
                const below = card !== null ? Math.min(card.height, scroller.height - 48) : scroller.focused.height + 48;
                const lowest = Math.min(top + below, column.height) - scroller.height;
                scroller.contentY = Math.max(0, Math.min(Math.max(scroller.contentY, lowest), top));
            }
        }
    }

    Column {
        id: column

        width: scroller.width
    }
}
