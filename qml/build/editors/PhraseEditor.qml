import Dramaturg

EditorPage {
    id: page

    Part {
        note: page.heading.purpose
        title: qsTr("The phrase")
        wide: true

        Wordings {
            pointer: page.pointer + "/text"
        }
        FormRow {
            pointer: page.pointer + "/may_repeat"
        }
    }
    Part {
        title: qsTr("Samples")
        wide: true

        Samples {
            pointer: page.pointer
        }
    }
    Part {
        note: qsTr("Whom or what it is about, given in brackets after its name")
        title: qsTr("Parameters")
        wide: true

        Cards {
            addText: qsTr("Parameter")
            keys: ["type"]
            pointer: page.pointer + "/parameters"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
