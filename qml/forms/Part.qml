import QtQuick
import Dramaturg
import Dramaturg.App

// A part of an editor, under a dividing line. Its title is on the left or, for a wide part, above.
Item {
    id: part

    default property alias content: body.data
    property string note
    readonly property real room: body.width
    required property string title
    property bool wide: false

    height: Math.max(body.y + body.height, heading.y + heading.height) + 16
    width: parent?.width ?? 0

    Rule {
        width: part.width
    }
    Flow {
        id: heading

        spacing: part.wide ? 10 : 3
        width: part.wide ? part.width : 106
        y: part.wide ? 16 : 20

        Words {
            color: Theme.text
            font: Theme.title
            text: part.title
        }
        Words {
            color: Theme.textMuted
            font: Theme.caption
            lineHeight: 1.1
            text: part.note
            topPadding: part.wide ? 2 : 0
            width: part.wide ? Math.min(implicitWidth, part.width) : 106
            wraps: true
        }
    }
    Column {
        id: body

        spacing: 6
        width: part.width - x
        x: part.wide ? 0 : 116
        y: part.wide ? heading.y + heading.height + 10 : 16
    }
}
