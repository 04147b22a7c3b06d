import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One line of a list that drops down.
Pressable {
    id: choice

    property bool current
    required property string glyph
    required property string hint
    required property int index
    required property string label

    fill: current ? Theme.accentSoft : "transparent"
    focusPolicy: Qt.NoFocus
    height: 26
    horizontalPadding: 8
    objectName: "choice " + label
    text: label
    tip: aside.truncated ? hint : ""

    contentItem: RowLayout {
        spacing: 8

        Icon {
            name: choice.glyph
            visible: choice.glyph !== ""
        }
        Words {
            Layout.maximumWidth: choice.width - 40
            color: Theme.text
            text: choice.label
        }
        Words {
            id: aside

            Layout.fillWidth: true
            color: Theme.textMuted
            font: Theme.caption
            horizontalAlignment: Text.AlignRight
            text: choice.hint
        }
    }
}
