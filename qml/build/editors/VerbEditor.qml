pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

EditorPage {
    id: page

    VerbPresenter {
        id: verb

        pointer: page.pointer
    }
    PackingPresenter {
        id: packing

        pointer: page.pointer
    }
    FieldPresenter {
        id: ownAudience

        pointer: page.pointer + "/audience"
    }
    VerbSentence {
        presenter: verb
    }
    RecipeButton {
        blank: page.pointer
        visible: verb.isBlank
    }
    TellingPart {
        pointer: page.pointer
    }
    CoverageMark {
        bottomPadding: 12
        inFull: true
        pointer: page.pointer
    }
    When {
        holds: packing.isAdventure && !verb.isTravel

        Part {
            note: qsTr("The first verb in the outline that fits, and whose requirements hold, is performed")
            title: qsTr("Typed as")
            wide: true

            CommandsPart {
                pointer: page.pointer
            }
        }
    }
    Part {
        id: audience

        note: qsTr("Who must be there, and who sees it")
        title: qsTr("Audience")
        visible: !verb.isTravel && (!packing.isAdventure || ownAudience.given)

        Item {
            height: chosen.height
            width: audience.room

            ValueField {
                id: chosen

                pointer: page.pointer + "/audience"
                width: audience.room
            }
            LinkButton {
                anchors.right: parent.right
                glyph: "files"
                objectName: "copyAudience"
                text: qsTr("Copy and change")
                visible: chosen.field.link === ""

                onClicked: Commands.copyAudience(verb.audience, page.pointer)
            }
        }
        AudienceDiagram {
            audience: verb.audience
        }
    }
    Part {
        id: requirements

        note: packing.isAdventure ? qsTr("All must hold") : qsTr("All must hold, or the plan waits")
        title: qsTr("Requires")
        visible: !verb.isTravel

        ScriptRows {
            pointer: page.pointer + "/requires"
            width: requirements.room
        }
    }
    PartList {
        id: routes

        pointer: "/routes"
    }
    Part {
        id: route

        note: qsTr("How it crosses the map")
        title: qsTr("Route")
        visible: !verb.isTravel && (routes.places.count > 0 || carried.field.given)

        ValueField {
            id: carried

            pointer: page.pointer + "/route"
            width: route.room
        }
    }
    Part {
        id: effects

        note: carried.field.given ? qsTr("What it changes where it has “reached”") : qsTr("What it changes")
        title: qsTr("Effects")

        ScriptRows {
            kind: Builder.Statements
            pointer: page.pointer + "/effects"
            width: effects.room
        }
    }
    When {
        holds: packing.isAdventure && !verb.isTravel

        PackingPart {
            presenter: packing
        }
    }
    BehaviourPart {
        playback: page.playback
        pointer: page.pointer
        presenter: verb
        visible: !verb.isTravel
    }
    RolesPart {
        pointer: page.pointer
    }
    Part {
        title: qsTr("How it comes about")
        wide: true

        LinkList {
            emptyText: qsTr("Nothing yet. Give it an urge, or make it an option in another verb’s role.")
            label: qsTr("Comes from")
            pointer: page.pointer
            which: Places.ComesFrom
        }
        LinkList {
            emptyText: qsTr("Nothing: it is a dead end.")
            label: qsTr("Leads to")
            pointer: page.pointer
            which: Places.LeadsTo
        }
        When {
            holds: !verb.isTravel

            Impulses {
                pointer: page.pointer
            }
        }
        When {
            holds: !packing.isAdventure && !verb.isTravel

            CommandsPart {
                pointer: page.pointer
            }
        }
        Fold {
            keys: ["duration", "prepare", "instant", "at", "occupies_object", "occupies", "hijackable", "distinct", "system", "cost", "phases", "abandon_if"]
            note: verb.timing
            pointer: page.pointer
            title: qsTr("Timing and more")
            visible: !verb.isTravel
        }
        Form {
            keys: ["cooldown", "importance"]
            pointer: page.pointer
            visible: !verb.isTravel
        }
        FormRow {
            placeholder: qsTr("with commas between, such as: harm, public")
            pointer: page.pointer + "/tags"
        }
    }
    NotesPart {
        pointer: page.pointer
    }
}
