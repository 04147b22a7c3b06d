import Dramaturg

EditorPage {
    id: page

    Part {
        note: qsTr("This list is a type for sockets and traits")
        title: qsTr("Words")
        wide: true

        Cards {
            addText: qsTr("Word")
            keys: ["value", "synonyms", "former_names"]
            pointer: page.pointer + "/words"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
