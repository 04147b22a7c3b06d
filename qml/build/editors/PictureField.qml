import QtQuick
import Dramaturg
import Dramaturg.App

// A picture that is kept inside the world.
Column {
    id: field

    property int pictureHeight: 128
    property alias pointer: portrait.pointer
    property alias side: portrait.side

    spacing: 6

    PortraitPresenter {
        id: portrait
    }
    Picture {
        height: field.pictureHeight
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
