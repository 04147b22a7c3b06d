import QtQuick
import Dramaturg

// A label on the left of whatever is put in it, which should take `room` as its width.
Item {
    id: row

    default property alias content: body.data
    required property string label
    readonly property real room: body.width
    property string tip

    height: Math.max(body.height, words.height)
    width: parent?.width ?? 0

    Words {
        id: words

        text: row.label
        topPadding: 5
        width: 108
        wraps: true

        Hint {
            text: row.tip
        }
    }
    Column {
        id: body

        spacing: 6
        width: row.width - x
        x: 116
    }
}
