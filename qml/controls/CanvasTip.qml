import QtQuick
import Dramaturg

// The tip of a painted view, under the part of it that the pointer is over.
Item {
    id: anchor

    required property rect area
    required property string text

    height: area.height
    width: area.width
    x: area.x
    y: area.y

    Tip {
        delay: 300
        text: anchor.text
        visible: anchor.text !== ""
    }
}
