import QtQuick
import Dramaturg
import Dramaturg.App

// One side's version of something, which is pressed to keep it.
Pressable {
    id: side

    required property string heading

    fill: checked ? Theme.accentSoft : Theme.canvas
    outline: checked ? Theme.accent : Theme.line
    padding: 10
    Accessible.checked: checked
    Accessible.name: heading + ": " + text
    Accessible.role: Accessible.RadioButton

    contentItem: Column {
        spacing: 4

        Words {
            color: side.checked ? Theme.accent : Theme.textMuted
            font: Theme.caption
            text: side.checked ? qsTr("%1 is kept").arg(side.heading) : side.heading
        }
        Words {
            color: Theme.text
            font: Theme.body
            text: side.text
            width: side.availableWidth
            wraps: true
        }
    }
}
