import QtQuick
import Dramaturg
import Dramaturg.App

Part {
    property alias pointer: portrait.pointer

    note: qsTr("Kept inside the world, and shown to the player")
    title: qsTr("Portrait")
    wide: true

    PortraitPresenter {
        id: portrait
    }
    Picture {
        height: 128
        image: portrait.image
        objectName: "portrait"
        visible: !isEmpty
        width: 256
    }
    Row {
        spacing: 8

        LinkButton {
            glyph: "folder2-open"
            objectName: "choosePortrait"
            text: portrait.given ? qsTr("Another picture…") : qsTr("Choose a picture…")

            onClicked: portrait.choose()
        }
        LinkButton {
            glyph: "x"
            objectName: "removePortrait"
            text: qsTr("Remove")
            visible: portrait.given

            onClicked: portrait.remove()
        }
    }
}
