import QtQuick
import Dramaturg
import Dramaturg.App

// Offers what can be done with a definition or one of its parts.
PushButton {
    id: button

    required property string pointer

    glyph: "three-dots"
    iconOnly: true
    objectName: "actions " + pointer
    text: qsTr("Duplicate, move or delete")

    onClicked: Commands.offerActions(button, pointer)
}
