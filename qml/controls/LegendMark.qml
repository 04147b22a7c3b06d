import QtQuick
import Dramaturg
import Dramaturg.App

Row {
    id: mark

    property color colour: Theme.textMuted
    required property string glyph
    required property string text

    rightPadding: 8
    spacing: 5

    Icon {
        color: mark.colour
        name: mark.glyph
        width: 11
    }
    Words {
        color: Theme.textMuted
        font: Theme.caption
        text: mark.text
    }
}
