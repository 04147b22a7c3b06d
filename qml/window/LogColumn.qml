pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One key of a log, over its first few values.
Rectangle {
    id: column

    required property list<string> cells
    required property string key
    required property string meaning

    color: meaning === "" ? Theme.raised : Theme.accentSoft
    height: lines.height + 16
    objectName: "column " + key
    radius: 6
    width: lines.width + 20

    Column {
        id: lines

        spacing: 4
        x: 10
        y: 8

        Words {
            color: Theme.accent
            font: Theme.caption
            text: column.meaning || " "
        }
        Words {
            color: Theme.text
            font: Theme.rowTitle
            text: column.key
            width: Math.min(implicitWidth, 180)
        }
        Repeater {
            model: column.cells

            Words {
                required property string modelData

                color: Theme.textMuted
                text: modelData || " "
                width: Math.min(implicitWidth, 180)
            }
        }
    }
}
