import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    Part {
        note: page.heading.purpose
        title: qsTr("The translation")
        wide: true

        LinkButton {
            glyph: "card-text"
            objectName: "openLines"
            text: qsTr("Read and edit its lines")

            onClicked: {
                Languages.choose(page.heading.identifier);
                Navigation.go("/lines");
            }
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
