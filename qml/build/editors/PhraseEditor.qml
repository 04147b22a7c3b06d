import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    FieldPresenter {
        id: phraseId

        pointer: page.pointer + "/id"
    }
    Part {
        note: qsTr("Write {%1} in any sentence to put these words there.").arg(phraseId.text)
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
