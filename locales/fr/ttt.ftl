### French. Model-written, and not checked by a native speaker.
### en/ttt.ftl has the notes for translators; docs/languages.md says how to correct this file.

bot =
    le bot ({ $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
       *[other] { $level }
    })
forgotten = un ancien joueur
remote-player = un joueur distant
players = X : { $x }  ·  O : { $o }
heading = { $variant }  ·  { $players }
bot-played = Le bot a joué { $cell }.
turn = À toi de jouer, { $player } ({ $mark }).
waiting = On attend que { $player } ({ $mark }) joue.
how-to-move = Lignes et colonnes se comptent à partir de 0, en haut à gauche. Exemple de coup : { $move }.
how-to-move-letters = Les colonnes portent des lettres, et les lignes se comptent à partir de 1, en bas. Exemple de coup : { $move }.
how-to-move-column = Un coup est le numéro inscrit sous une colonne. Exemple : { $move }.
press-a-cell = Appuie sur une case pour jouer. Lignes et colonnes se comptent à partir de 0, en haut à gauche : tu peux donc aussi taper { $move }.
press-a-cell-letters = Appuie sur une case pour jouer. Les colonnes portent des lettres, et les lignes se comptent à partir de 1, en bas : tu peux donc aussi taper { $move }.
press-a-column = Pour lâcher un jeton, appuie sur le numéro inscrit sous sa colonne, ou tape { $move }.
press-nearby = Les boutons sont les cases les plus souvent jouées. Pour une autre : « { $other } ».
press-a-row = Appuie sur une ligne, puis sur une de ses cases.
press-a-board = Appuie sur une petite grille, puis sur une de ses cases.
deadline = Le temps imparti expire { $when }.
time-left = Temps pour ce coup : { $left }.
banks = Pendules : X { $x-time }  ·  O { $o-time }
outdated = Ce bouton était sur une ancienne grille : aucun coup n'a donc été joué.
resign-by-command = Pour abandonner, utilise { $resign }.
fading = Les symboles entre parenthèses sont les prochains à disparaître : le tien en { $cell } s'efface dès que tu joues.
forbidden-cells = Cases interdites à X, marquées sur la grille : { $cells }.
play-in = Joue dans { $board }.
play-anywhere = Joue dans n'importe quelle grille encore ouverte.
under-way = Tu as déjà une partie ici. Termine-la, ou quitte-la avec { $resign }.
switch = Tu as déjà une partie ici. L'abandonner pour jouer à { $variant } au niveau { $level } ?
resign-confirm = { $player } ({ $mark }), veux-tu vraiment abandonner ?
offer-undo = { $player } demande à annuler un coup. Acceptes-tu, { $other } ?
offer-draw = { $player } propose le match nul. Acceptes-tu, { $other } ?
swap2-players = { $x } ouvre contre { $o }
swap2-place = { $player } met en place l'ouverture. Le prochain pion est { $mark }. Pions à poser : { $left }.
swap2-choose = { $player } choisit maintenant un camp. O joue ensuite.
swap2-choose-or-extend = { $player } choisit maintenant un camp, ou pose deux pions de plus et laisse le choix à { $other }. O joue ensuite.
swap2-extended = { $player } a choisi de poser deux pions de plus.
swap2-taken = { $player } a choisi de jouer { $mark }.
marks = Sur les boutons, X est { $x } et O est { $o }.
hinted = { $player } ({ $mark }) a utilisé un indice.
typed-buttons = Tu peux taper : { $commands }
person-wins = { $player } ({ $mark }) gagne !
bot-wins = Le bot ({ $mark }) gagne !
game-is-rated = Cette partie est classée.
best-win = Nouveau record : { $level } est le plus haut niveau battu sans aide en { $variant } !
auto-level = Le niveau du bot suit les résultats, pour donner environ une victoire sur deux.
unbeatable = À ce niveau, le bot est imbattable : un match nul est donc un résultat parfait. Aux niveaux inférieurs, tu peux le battre.
played-on-the-web = Cette partie se joue sur le web. Cette grille se met à jour de temps en temps, et affichera le résultat.
closed-idle = Personne n'a joué depuis un moment, la partie a donc été fermée. Elle ne compte ni comme victoire ni comme défaite, mais met fin à une série de victoires.
practice = Ceci est un entraînement tiré d'une partie précédente, et ne compte dans aucune statistique.
draw = Match nul.
draw-endless = Match nul : la partie tournait en rond.
draw-agreed = Match nul d'un commun accord.
aborted = La partie a été annulée avant que les deux camps aient joué, et ne compte pour personne.
series = Série : { $x } { $x-wins } – { $o-wins } { $o }  ·  nuls : { $draws }
pick-a-variant = Choisis ton prochain jeu :
resigned = { $player } ({ $mark }) a abandonné.
timed-out = { $player } ({ $mark }) a dépassé le temps imparti.
rematch-wanted = { $player } veut une revanche. { $other }, réponds avec { $rematch } pour jouer.
reminder =
    { $variant ->
        [classic] { $player }, c'est à toi de jouer au morpion, et il te reste { $left }. { $board } affiche la partie.
       *[other] { $player }, c'est à toi de jouer en { $variant }, et il te reste { $left }. { $board } affiche la partie.
    }
reminder-game = Il s'agit de la partie de { $variant } contre { $other } : { $where }
accepted = { $player }, { $other } a accepté ton défi.
last-warning = { $player }, ton temps est presque écoulé : il te reste { $left } pour jouer.
lost-on-time = { $player }, tu as dépassé le temps imparti et perdu la partie.

seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

variant = { $name } – { $summary }
summary-classic = trois symboles à aligner
summary-vanishing = le plus ancien de tes quatre symboles disparaît
summary-connect-four = quatre jetons à aligner en les lâchant
summary-ultimate = neuf grilles en une
summary-k-in-a-row = { $k } symboles à aligner sur { $rows }x{ $cols }
summary-exact-five = exactement cinq alignés sur 15x15
summary-swap2 = gomoku de tournoi, avec une ouverture équitable
summary-renju = cinq alignés, avec des coups interdits à X
rules-classic = Aligne trois symboles pour gagner : à l'horizontale, à la verticale ou en diagonale.
rules-vanishing = Aligne trois symboles pour gagner, mais tu n'en gardes que trois : quand tu en places un quatrième, le plus ancien disparaît. Si une position se présente pour la troisième fois, c'est match nul.
rules-connect-four = Un jeton tombe dans la case vide la plus basse de sa colonne. Quatre alignés gagnent : en ligne, en colonne ou en diagonale.
rules-ultimate = Gagne trois petites grilles alignées. La case où tu joues dans une petite grille envoie ton adversaire dans la grille correspondante ; si celle-ci est gagnée ou pleine, ton adversaire peut jouer dans n'importe quelle autre.
rules-k-in-a-row = Aligne { $k } symboles ou plus sur { $rows }x{ $cols } pour gagner : à l'horizontale, à la verticale ou en diagonale.
rules-exact-five = Exactement cinq pions alignés gagnent sur 15x15 : en ligne, en colonne ou en diagonale. Six ou plus ne comptent pas.
rules-swap2 = Un joueur pose trois pions : X, O, X. L'autre prend un camp, ou en pose deux de plus et laisse ce choix au premier. Puis O joue, et exactement cinq pions alignés gagnent. Six ou plus ne comptent pas.
rules-renju = Cinq pions alignés gagnent sur 15x15, ou plus pour O. X ne peut pas, d'un seul pion, en aligner six ou plus, ni créer deux quatre ou deux trois ouverts, sauf s'il en aligne aussi cinq.
allowed-sizes = Choisis ta taille avec ROWSxCOLS:K, par exemple 7x7:4 : les côtés vont de { $least } à { $most }, et K, le nombre à aligner, de { $shortest } à { $longest }, sans dépasser le plus grand côté.
small-board =
    la grille { $board ->
        [0] en haut à gauche
        [1] en haut au milieu
        [2] en haut à droite
        [3] au milieu à gauche
        [4] du centre
        [5] au milieu à droite
        [6] en bas à gauche
        [7] en bas au milieu
       *[8] en bas à droite
    } (lignes { $rows }, colonnes { $cols })

picture = Une grille de { $rows } lignes et { $cols } colonnes. { $x } { $o }
picture-marks = { $mark }, par ligne puis colonnes : { $cells }.
picture-won = { $before } { $mark } a gagné { $board }.
picture-none = { $mark } n'a pas joué.
picture-graph = { $board } En dessous figure une courbe des chances de gain.

offered =
    { $variant ->
        [classic] { $other }, { $player } te défie au morpion !
       *[other] { $other }, { $player } te défie pour une partie de { $variant } !
    }
offered-to-all =
    { $variant ->
        [classic] { $player } veut jouer au morpion. Tout le monde peut accepter !
       *[other] { $player } veut faire une partie de { $variant }. Tout le monde peut accepter !
    }
terms = { $clock }  ·  { $first }  ·  { $rated }
terms-per-move = { $time } par coup
terms-bank = { $minutes } min par camp, plus { $seconds } s par coup
terms-untimed = Sans pendule
terms-first = { $player } commence
terms-first-other = la personne qui accepte commence
terms-first-random = on tire à pile ou face qui commence
terms-rated = partie classée
terms-rated-here = partie classée si acceptée ici
terms-unrated = partie non classée
join-with-code = Pour accepter depuis un autre serveur, un message privé ou un salon Matrix, utilises-y { $join }. La commande commence par /ttt sur Discord et par !ttt sur Matrix.
declined = { $other } a refusé le défi lancé par { $player }.
withdrawn = { $player } a retiré son défi.
lapsed = Le défi lancé par { $player } a expiré : personne ne l'a accepté à temps.

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-resign = Abandonner
button-resign-confirm = Oui, abandonner
button-other-cell = Autre case
button-undo = Annuler
button-draw = Proposer le nul
button-hint = Indice
button-hint-anyway = Voir l'indice
button-easier = Plus facile
button-harder = Plus difficile
button-auto = À mon niveau
button-beatable = Affronter un bot battable
button-review-last = Analyser la dernière partie
button-open-board = Ouvrir la grille
button-watch = Regarder
button-other-game = Autre jeu
button-switch = Changer
button-take = Jouer { $mark }
button-two-more = En poser deux de plus
button-rematch = Revanche
button-review = Analyse
button-first = Premier coup
button-previous = Précédent
button-next = Suivant
button-turning-point = Tournant
button-summary = Résumé
button-next-mistake = Erreur suivante
button-retry = Réessayer
button-share = Partager
button-details = Détails
button-forget = M'oublier
button-reset = Effacer le classement
button-back = Retour
button-cell = { $cell }
button-column = ↓ { $column }
button-row = Ligne { $row }
button-board-won = { $mark }
button-board =
    { $board ->
        [0] ↖
        [1] ↑
        [2] ↗
        [3] ←
        [4] •
        [5] →
        [6] ↙
        [7] ↓
       *[8] ↘
    }

no-game = Tu n'as pas de partie ici. Lances-en une avec { $start } ou { $challenge }.
game-elsewhere = Tu n'as pas de partie ici. La tienne est dans { $where }, et { $games } les liste toutes.
game-just-ended = Ta partie ici est terminée. { $result } Lances-en une autre avec { $start } ou { $challenge }.
they-have-no-game = { $player } n'a pas de partie dans ce salon. { $games } liste les parties d'une personne.
unknown-game = Je n'ai ici pour toi aucune partie terminée avec cet identifiant. { $games } liste les identifiants.
nothing-to-undo = Tu n'as aucun coup à annuler.
no-draw-with-bot = Je n'accepte pas le match nul. Continue, annule un coup avec { $undo }, ou abandonne avec { $resign }.
offer-still-open = Tu as déjà demandé. Attends que ton adversaire réponde ou joue.
too-many-offers = Tu as atteint la limite de propositions non acceptées dans cette partie ({ $most }). Continue à jouer.
no-offer = Aucune proposition n'attend de réponse. Continue à jouer.
game-gone = Cette partie ou ce défi n'est plus en cours. Recommence avec { $start } ou { $challenge }.
unknown-button = Je ne connais pas ce bouton. Utilise { $board } pour voir ta partie, ou { $start } pour en lancer une nouvelle.
not-your-game = Ce n'est pas ta partie. Lance la tienne avec { $start }.
not-your-turn = Ce n'est pas ton tour. Attends que ton adversaire joue.
choose-first = Fais d'abord l'un des choix que propose le plateau. { $board } le montre à nouveau.
nothing-to-choose = Il n'y a pas de camp à choisir pour l'instant. Continue à jouer.
game-over = Cette partie est terminée. Lances-en une autre avec { $start }.
off-board = C'est hors de la grille. Choisis une ligne de 0 à { $last-row } et une colonne de 0 à { $last-col }.
off-board-letters = C'est hors de la grille. Choisis une colonne de a à { $last-col } et une ligne de 1 à { $last-row }.
off-board-column = C'est hors de la grille. Choisis une colonne de 1 à { $last-col }.
taken = La case { $cell } est déjà prise. Choisis une case vide.
full-column = La colonne { $cell } est pleine. Choisis-en une autre.
disc-falls = Un jeton tombe dans la case vide la plus basse : donne donc juste le numéro sous sa colonne, par exemple { $move }.
forbidden-double-three = La case { $cell } est interdite à X, car elle créerait deux trois ouverts à la fois. Choisis-en une autre.
forbidden-double-four = La case { $cell } est interdite à X, car elle créerait deux quatre à la fois. Choisis-en une autre.
forbidden-overline = La case { $cell } est interdite à X, car elle alignerait plus de cinq pions. Choisis-en une autre.
wrong-board = Ce n'est pas la bonne grille. Joue dans { $board }.
closed-board = Cette grille est déjà gagnée ou pleine. Joue dans une grille encore ouverte.
challenged-self = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou affronte-moi avec { $start }.
challenged-bot = Les bots ne peuvent pas accepter de défi. Choisis une personne, ou affronte-moi avec { $start }.
nobody-to-challenge = Personne d'autre ne voit cette conversation. Défie quelqu'un sur un serveur, ou affronte-moi avec { $start }.
replies-are-hidden = Ici, Discord ne montre mes réponses qu'à toi, donc personne ne pourrait accepter. Défie quelqu'un là où j'ai été ajouté, ou affronte-moi avec { $start }.
challenge-still-open = Ton défi est toujours ouvert. Attends une réponse ; si son message a disparu, utilise { $board }.
not-your-challenge = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec { $challenge }.
own-challenge = Tu ne peux pas accepter ton propre défi. Attends une réponse, ou retire-le.
not-the-challenger = Seule la personne qui a lancé un défi peut le retirer. Tu peux le laisser expirer.
challenge-closed = Ce défi n'est plus ouvert. Lance le tien avec { $challenge }.
rematch-already-asked = Tu as déjà demandé une revanche. Attends que ton adversaire réponde avec { $rematch }.
you-are-playing = Tu as déjà une partie ici. Termine-la d'abord, ou utilise { $resign } ; { $board } l'affiche.
they-are-playing = { $player } joue déjà une autre partie ici. Réessaie quand elle sera terminée, ou change de salon.
you-have-too-many-games = Tu as atteint la limite de parties et de défis en cours ({ $most }). Termine ou abandonne d'abord l'un d'eux.
they-have-too-many-games = { $player } a trop de parties en cours. Réessaie quand l'une d'elles sera terminée.
remote-opponent-is-busy = Ton adversaire a d'autres parties en cours. Réessaie quand l'une d'elles sera terminée.
unknown-code = Aucun défi en attente n'a ce code : il est peut-être mal saisi, déjà utilisé ou expiré. Demandes-en un nouveau, ou crée le tien avec { $anywhere }.
cannot-post-here = Je ne peux pas écrire ici de moi-même, donc je ne pourrais pas montrer les coups de ton adversaire. Essaie dans un salon que je peux voir, ou en message privé avec moi.
no-challenge = Aucun défi ne t'attend ici. Lance le tien avec { $challenge }.
takes-no-challenges = { $player } a désactivé les défis. N'indique pas d'adversaire, et tout le monde pourra accepter.
they-declined = { $player } vient de refuser un de tes défis. Réessaie dans { $left }, ou laisse cette personne te défier.
too-many-challenges = Tu as défié { $most } personnes qui n'ont pas répondu. Attends leur réponse, ou n'indique pas d'adversaire, et tout le monde pourra accepter.
they-may-not-play = { $player } n'a pas le droit de jouer ici. Choisis quelqu'un d'autre.
banned = Les gestionnaires t'ont interdit de jouer ici. Adresse-toi à l'une de ces personnes.
nothing-to-void = Cette partie n'a modifié aucune cote encore en vigueur, il n'y a donc rien à annuler.
own-result = Tu y joues toi-même, donc ce n'est pas à toi d'en décider. Demande à un autre gestionnaire.
no-finished-game = Tu n'as terminé aucune partie ici. Joues-en d'abord une jusqu'au bout, ou lances-en une avec { $start }.
nothing-to-explain = Je n'ai joué aucun coup contre toi ici. Affronte-moi avec { $start }, puis redemande.
only-set-up = Les coups joués n'ont fait que mettre la partie en place. Redemande après mon prochain coup.
hints-are-off = Les indices sont désactivés ici. Après la partie, { $review } note chaque coup.
no-help-in-rated-game = Cette position vient d'une de tes parties classées en cours : je ne donne ni coup ni conseil avant qu'elle soit finie.
no-advice-in-rated-game = Tu joues une partie classée de { $variant }, donc je ne donne aucun conseil sur ce plateau avant qu'elle soit finie.
illegal-in-list = Le coup { $number } est impossible en { $variant }. { $why }
after-the-end = Il vient après la fin de la partie.
nothing-to-retry = Cette partie n'a pas un tel coup à réessayer. { $review } en liste les erreurs.
bots-have-no-record = Les bots n'ont pas de statistiques. Choisis une personne, ou n'indique rien pour voir les tiennes.
not-a-person = C'est un bot. Choisis une personne.
not-in-this-channel = Je ne joue pas dans ce salon. Essaie plutôt : { $channels }
not-with-your-roles = Pour jouer ici, il te faut l'un de ces rôles : { $roles }
cooling-down = Il y a ici un délai d'attente entre les parties. Réessaie dans { $left }.
no-web-board = La personne qui héberge ce bot n'a pas configuré la grille web : les parties se jouent donc ici, dans le chat.
sign-in-again = Je ne peux pas confirmer que tu as le droit d'y jouer. Tape { $web } dans ce salon-là, et ouvre le nouveau lien.
link-is-spent = Ce lien a déjà servi, ou a expiré. Pour en obtenir un autre, appuie sur « Ouvrir la grille » ou tape { $web } dans ton chat.
left-the-lobby = Ce n'est plus ouvert. { $lobby } affiche ce qui l'est.
only-in-a-server = Cela ne fonctionne que sur un serveur ou dans un salon où l'on m'a ajouté.
only-for-managers = Seules les personnes qui gèrent ce serveur ou ce salon peuvent faire cela. Demande à l'une d'elles.
list-full = Cette liste est pleine (maximum : { $most }). Retires-en d'abord un élément.
not-listed = Ce n'est pas dans la liste. { $view } affiche son contenu.
same-emoji = X, O et la case vide doivent se distinguer. Choisis un autre émoji.
too-fast = C'était trop rapide. Attends un instant, puis réessaie.
flooding = Beaucoup de listes viennent d'être affichées ici. Attends un peu, puis réessaie.
overloaded = Je suis débordé pour le moment. Réessaie dans un instant.
apology = Désolé, un problème est survenu de mon côté. Réessaie, s'il te plaît.

too-long = Cette ligne est trop longue. Une commande compte au plus { $most } caractères.
unknown-command = Je ne connais pas la commande { $given }. Exemple de coup : { $move } ; { $help } liste le reste.
unknown-setting = Je ne connais pas le paramètre { $given }. { $help } en donne la liste.
missing-option = Il manque une valeur pour { $option }. Ajoutes-en une, puis réessaie.
missing-choice = Il manque une valeur pour { $option }. Choisis parmi : { $choices }.
not-a-move-number = { $given } n'est pas le numéro d'un coup. Essaie { $review }.
not-a-time = { $given } n'est pas une durée de 1s à 30d. Écris par exemple 90s, 15m ou 2h, ou bien off ou default.
not-a-clock = { $given } n'est pas une cadence. Indique une durée par coup de 5s à 30d, comme 30s ou 2d, ou des minutes pour la partie plus des secondes par coup, comme 5+3.
not-a-cell = { $given } n'est pas une case. Indique une ligne et une colonne, comme 1 1, ou une lettre et un nombre, comme b2.
not-a-code = { $given } n'est pas un code. Copie les dix lettres et chiffres indiqués dans le défi.
not-a-record = Je ne peux pas lire ce relevé SGF. Donne plutôt ses coups, comme h8 i9 j10.
not-an-emoji = { $given } n'est pas un émoji unique. Choisis-en un dans le menu des émojis.
half-a-move = Indique une ligne et une colonne, séparées par une espace : { $move }.
not-a-number = Pour { $option }, il faut un nombre entier, pas { $given }. Exemple de coup : { $move }.
not-a-variant = { $given } n'est pas un jeu que je connais. Choisis parmi : { $choices }. { $sizes }
not-a-choice = { $given } n'est pas un choix possible pour { $option }. Choisis parmi : { $choices }.
unexpected = Je n'attendais pas { $given } à cet endroit. Utilise { $usage }.
unexpected-choice = Je n'attendais pas { $given } à cet endroit. Utilise { $usage }, avec au plus un mot par option. Les valeurs sont : { $choices }.

help-rules = Chacun place son symbole à tour de rôle. X commence.
help-variant = • { $name } : { $rules }
help-command = { $usage } – { $description }
help-more = Variantes : { $variants }. Niveaux : { $levels }. { $rules } explique chaque jeu.
help-coach = Par exemple : { $analyze }. Une chance de gain est une estimation, où un match nul compte pour une demi-victoire.
help-levels =
    Le bot a dix niveaux, à choisir au début, comme dans { $start }. Quatre ont un nom :
    • easy (1) ne voit souvent pas que tu vas gagner.
    • medium (4) voit la plupart de tes menaces, mais tombe dans les pièges.
    • hard (7) bloque toujours, et calcule quelques coups.
    • expert (10) est le moteur complet, et ne perd jamais en classic.
    Avec auto, le niveau suit tes résultats dans chaque jeu, pour que tu gagnes environ une partie sur deux.
    { $stats } montre le plus haut niveau battu sans indice ni coup annulé.

command = Jouer au morpion contre le bot ou une autre personne
command-start = Lancer une partie contre le bot
command-challenge = Défier une personne, ou tout le monde
command-join = Accepter un défi d'un autre serveur ou d'une autre conversation, avec son code
command-move = Placer ton symbole ; lignes et colonnes partent de 0, en haut à gauche
command-board = Réafficher ta partie
command-resign = Abandonner ta partie, ou retirer ton défi
command-play = Placer ton symbole sur une case comme b2 ou dans une colonne comme 4
command-undo = Annuler ton dernier coup ; une personne doit l'accepter
command-draw = Proposer le match nul, ou l'accepter
command-lobby = Trouver défis ouverts, parties en cours et tournois
command-web = Obtenir ton lien vers la grille web
command-games = Lister tes parties en cours et terminées
command-notify = Choisir où te prévenir quand c'est ton tour
command-accept = Accepter un défi
command-decline = Refuser un défi
command-rematch = Rejouer ta dernière partie en inversant les camps
command-hint = Obtenir un bon coup et son explication
command-explain = Voir comment le bot a choisi son dernier coup
command-review = Noter chaque coup de ta dernière partie
command-analyze = Obtenir les meilleurs coups de n'importe quelle position
command-export = Obtenir une partie en liste de coups, fichier SGF et image numérotée
command-choose = Prendre un camp dans une ouverture Swap2, ou poser deux pions de plus
command-stats = Afficher victoires, nuls, défaites et séries
command-leaderboard = Afficher les joueurs les mieux cotés ici
command-challenges = Choisir si les autres peuvent te défier
command-forget = Effacer tes données
command-help = Afficher comment jouer

command-admin = Configurer le morpion pour cette communauté
command-admin-view = Afficher tous les paramètres
command-admin-channels = Limiter les salons où lancer une partie ; les fils suivent leur salon
command-admin-roles = Limiter les rôles autorisés à jouer
command-admin-cooldown = Définir le délai d'attente de chacun entre deux lancements de partie
command-admin-variant = Définir la variante par défaut
command-admin-level = Définir le niveau par défaut du bot
command-admin-timeout = Définir le temps imparti par tour
command-admin-marks = Remplacer X et O par des émojis sur les boutons
command-admin-language = Définir la langue des grilles partagées
command-admin-hints = Activer ou désactiver les indices
command-admin-notation = Choisir les repères des grilles et le nom des cases
command-admin-ban = Exclure quelqu'un du jeu et du classement ici, ou l'y réadmettre
command-admin-void = Annuler les changements de cote d'une partie
command-admin-reset-leaderboard = Effacer toutes les cotes ici

option-variant = classic, vanishing, 5x5, connect-four, ultimate, gomoku, renju, swap2, ou une taille comme 7x7:4
option-level = Le niveau de jeu du bot, de 1 à 10 ; auto s'adapte
option-first = Qui commence (par défaut : me)
option-opponent = Qui affronter ; laisse vide pour que tout le monde puisse accepter
option-anywhere = on donne un code pour accepter depuis tout serveur, message privé ou salon Matrix
option-clock = Une durée par coup, comme 30s ou 2d, ou des minutes plus des secondes par coup, comme 5+3
option-rated = off laisse les cotes inchangées
option-cell = Une case, comme b2 ou 1 1, ou au Puissance 4 une colonne, comme 4
option-side = x ou o prend ce camp, et more pose deux pions de plus
option-where = channel pour le salon, dm pour un message privé, ou off
option-game = Une partie terminée : une de tes dernières, ou son identifiant
option-page = La page à afficher, à partir de 1
option-whose-board = La personne dont afficher la partie
option-whose-games = La personne dont lister les parties
option-whom-to-block = Une personne à bloquer ou à autoriser ; laisse vide pour tout le monde
option-whom-to-ban = La personne à exclure ou à réadmettre
option-ban-action = add pour exclure la personne, remove pour la réadmettre
option-code = Le code indiqué dans le défi
option-row = La ligne, à partir de 0 en haut
option-col = La colonne, à partir de 0 à gauche
option-move = Le numéro du coup à afficher ; laisse vide pour le résumé
option-moves = Les coups joués, X d'abord, comme h8 i9 j10 ou 1,1 0,2
option-player = La personne dont afficher les statistiques, et les tiennes contre elle
option-web-action = open donne un lien (par défaut) ; sign-out te déconnecte partout
option-reset-marks = reset rétablit X et O
option-switch = on ou off
option-topic = La page à afficher
option-action = add pour ajouter, remove pour retirer, clear pour vider la liste et tout autoriser
option-channel = Le salon ou la catégorie à ajouter ou à retirer
option-role = Le rôle à ajouter ou à retirer
option-time = Une durée comme 90s, 15m ou 2h, ou bien off ou default
option-language = La langue ; auto suit celle du serveur
option-notation = numbers nomme une case comme 1 1, et letters comme b2
option-x = L'émoji pour X
option-o = L'émoji pour O
option-empty = L'émoji pour une case vide

tally =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats = Toutes les parties jouées par { $player } : { $tally }
stats-none = { $player } n'a encore terminé aucune partie. { $start } en lance une.
stats-against-bot =
    • { $variant } contre le bot ({ $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
       *[other] { $level }
    }) : { $tally }
stats-against-people = • { $variant } contre des personnes : { $tally }
stats-with-streak = { $record } · série de victoires : { $streak }, record : { $best }
stats-best-wins = Plus haut niveau battu sans aide : { $wins }
stats-head-to-head = { $player } contre { $other } : { $tally }
games = Parties jouées par { $player }
games-none = { $player } n'a aucune partie à afficher. { $start } en lance une.
games-to-move = • À jouer : { $variant } contre { $other } · { $where }
games-waiting = • En attente : { $variant } contre { $other } · { $where }
games-more = • Autres parties en cours : { $count }
games-won = • Victoire : { $variant } contre { $other } · { $id }
games-drawn = • Nul : { $variant } contre { $other } · { $id }
games-lost = • Défaite : { $variant } contre { $other } · { $id }
recent-game = { $result } : { $variant } contre { $other } · il y a { $time }
games-review = { $review } avec un identifiant note cette partie.
watching = Ceci est une copie. La partie se trouve ici : { $where }
export-moves = Coups : { $moves }
leaderboard = Le classement pour { $variant }
leaderboard-entry = #{ $place } { $player } · { $rating } · { $tally }
leaderboard-own = Ta place : { $entry }
leaderboard-page = Page { $page }
leaderboard-unplaced = Tu n'as pas encore de place : termine ici une partie classée de cette variante contre une personne.
leaderboard-provisional = Une cote marquée ? reste sous les autres tant que le nombre d'adversaires différents affrontés n'atteint pas { $count }.
leaderboard-empty = Personne ici n'a encore de cote en { $variant }. Affronte une personne avec { $challenge }.
rated = Cotes : { $x } { $x-rating }  ·  { $o } { $o-rating }
unrated-remote = Partie non classée, car les joueurs étaient dans des conversations différentes.
unrated-casual = Partie non classée, comme l'indiquait le défi.
unrated-voided = Partie non classée : ses changements de cote ont été annulés par l'équipe de gestion.
hint-confirm = Cette partie est classée. Avec un indice, elle ne te rapporte aucun point, et une défaite compte quand même. Ton adversaire le saura, et ne pourra perdre aucun point.

lobby-empty = Personne ne joue ni n'attend pour l'instant. Propose une partie avec { $challenge }, ou affronte le bot avec { $start }.
lobby-challenges = Défis ouverts :
lobby-games = Parties en cours :
lobby-tournaments = Tournois :
lobby-numbered = { $number }. { $text }
lobby-own = Le tien : { $text }
lobby-challenge = { $player } · { $variant } · { $clock } · { $where }
lobby-game = { $player } – { $other } · { $variant } · { $where }
lobby-tournament = { $title } · { $where }
lobby-more = Autres, non listés : { $count }
lobby-begun = Ta partie a commencé : { $where }
lobby-held-in = Cela se joue dans { $where }.

sign-in-link = Ton lien vers la grille web : { $link }
sign-in-terms = Il connecte un navigateur en ton nom, alors garde-le pour toi. Il ne sert qu'une fois, et expire après { $link-time }. Le navigateur reste connecté pendant { $session-time }, ou jusqu'à ce que tu utilises { $sign-out }.
signed-out = Tous tes navigateurs sont déconnectés, et tes liens inutilisés ne fonctionnent plus.
watch-on-the-web = Regarde en direct : { $link }

settings = Les paramètres ici :
settings-change = { $help } explique comment les modifier.
settings-changed = J'ai modifié ce paramètre :
settings-unchanged = Ce paramètre reste inchangé :
setting-banned = • Personnes exclues du jeu : { $count }
ban-added = { $player } ne peut plus jouer ici, a abandonné ses éventuelles parties ici et ne figure plus au classement.
ban-removed = { $player } peut de nouveau jouer ici, et retrouve ses cotes.
voided = J'ai annulé les changements de cote de cette partie : { $x } { $x-change }  ·  { $o } { $o-change }
bot-missing = Ce serveur a mes commandes, mais pas le bot : je ne peux ni envoyer de rappels, ni signaler un temps écoulé, ni retirer les anciens plateaux. Un gestionnaire peut l'ajouter : { $link }
setting-on = oui
setting-off = non
setting-all = tous
setting-defaults = • Jeu par défaut : { $variant }, au niveau { $level }
setting-timeout = • Temps imparti par tour : { $value }
setting-cooldown = • Délai d'attente entre les parties : { $value }
setting-hints = • Indices : { $value }
setting-notation = • Notation : { $value }
setting-language = • Langue : { $value }
setting-language-auto = • Langue : automatique
setting-channels = • Salons : { $value }
setting-roles = • Rôles : { $value }
setting-marks = • Boutons : { $x } pour X, { $o } pour O et { $empty } pour une case vide
reset-confirm = Cela efface ici les cotes de cette saison, dans toutes les variantes, et c'est irréversible. Chacun garde ses statistiques.
reset-done = Le classement est de nouveau vide.
challenges-on = Les autres peuvent te défier.
challenges-off = Plus personne ne peut te défier, dans aucune communauté. { $undo } réactive les défis.
challenges-on-for = { $player } peut te défier.
challenges-off-for = { $player } ne peut plus te défier, dans aucune communauté.
notify-channel = Je te préviendrai dans le salon de la partie quand ce sera ton tour.
notify-dm = Je te préviendrai par message privé quand ce sera ton tour. Si je ne peux pas t'y joindre, j'utiliserai le salon de la partie.
notify-off = Je ne te préviendrai pas quand ce sera ton tour. Ta pendule tourne quand même, et { $games } liste tes parties.
forget-confirm = Cela te fait abandonner tes parties en cours et efface tes parties, problèmes, statistiques, cotes et préférences dans toutes les communautés. Tes adversaires gardent leurs résultats, sans ton nom. C'est irréversible.
forget-done = Tes données sont effacées. Si tu rejoues, tu repars de zéro.

worth-win-in =
    { $plies ->
        [1] Prouvé : { $cell } fait gagner la partie à { $winner }.
        [one] Prouvé : avec { $cell }, { $winner } peut forcer la victoire en { $plies } coup, en comptant les deux camps.
       *[other] Prouvé : avec { $cell }, { $winner } peut forcer la victoire en { $plies } coups, en comptant les deux camps.
    }
worth-win = Prouvé : avec { $cell }, { $winner } peut forcer la victoire.
worth-draw = Prouvé : avec { $cell }, un jeu parfait mène au match nul.
worth-unknown = On ne sait pas à quoi mène { $cell }.
chances = Chances de gain : X environ { $x }, O environ { $o }.
candidate = { $letter } – { $cell } : { $chance }
paragraph = { $sentences }

reason-wins = Ce coup complète un alignement et gagne.
reason-only-move = C'est le seul coup qui reste.
reason-blocks = Ce coup bloque { $other }, qui pouvait gagner en jouant là.
reason-forks = Ce coup crée une fourchette : { $mark } menace de gagner à plusieurs endroits ({ $cells }), et { $other } ne peut pas tout parer.
reason-stops-fork = Ce coup empêche une fourchette : { $other } pouvait créer deux menaces à la fois avec { $cell }.
reason-threatens = Ce coup menace de gagner en { $cell }.
reason-prepares-fork = Ce coup prépare une fourchette : sans riposte, { $mark } crée deux menaces à la fois avec { $cell }.
reason-wins-board = Ce coup gagne une petite grille.
reason-sends = Ce coup envoie { $other } dans { $board }.
reason-frees = Ce coup laisse { $other } jouer dans n'importe quelle grille ouverte.
reason-sends-to-win = Ce coup envoie { $other } dans { $board }, que { $other } peut gagner.
reason-blocks-board = Ce coup empêche { $other } de gagner cette petite grille par cette case.
reason-threatens-board = Ce coup menace de gagner cette petite grille.
reason-still-loses = Mais { $other } peut maintenant gagner tout de suite, en { $cell }.
reason-leaves-win = Ce coup laisse { $other } gagner tout de suite, en { $cell }.
reason-open-four = Ce coup crée un quatre ouvert : quatre alignés, libres aux deux bouts. { $other } ne peut pas bloquer les deux.
reason-four = Ce coup crée un quatre : { $mark } menace d'en aligner cinq en { $cell }, donc { $other } doit y bloquer.
reason-four-three = Ce coup crée une double menace : un quatre, que { $other } doit bloquer en { $cell }, et un trois ouvert sur une autre ligne.
reason-double-three = Ce coup crée une double menace : deux trois ouverts, qu'une seule pierre ne peut pas bloquer.
reason-open-three = Ce coup crée un trois ouvert : une pierre de plus ferait un quatre imparable.
reason-open-two = Ce coup crée un deux ouvert : deux pierres sur une ligne, avec de la place aux deux bouts.
reason-blocks-four = Ce coup bloque un quatre : { $other } en aurait aligné cinq ici.
reason-blocks-three = Ce coup bloque un trois ouvert, dont { $other } pouvait faire un quatre imparable.
reason-stops-double = Ce coup prend la case où { $other } pouvait créer une double menace, sur deux lignes à la fois.
reason-stops-three = Ce coup prend une case où { $other } pouvait créer un trois ouvert : trois pierres sur une ligne, avec de la place aux deux bouts.
reason-quiet = C'est un coup calme, qui ne menace encore rien.
reason-forces-forbidden = Ce coup crée un quatre que { $other } ne peut pas bloquer, car la case { $cell } est interdite à { $other }.
reason-stacks-threats = Ce coup crée deux menaces superposées dans la colonne { $cell } : quand { $other } bloque la première, { $mark } gagne avec la seconde.
reason-later-threat = Ce coup crée une menace pour plus tard : { $mark } gagnerait à la ligne { $row } de la colonne { $cell }, donc { $other } ne doit pas jouer juste en dessous.
reason-odd-threat = Ce coup crée une menace à la ligne { $row } de la colonne { $cell }, donc { $other } ne doit pas jouer juste en dessous. Les lignes impaires avantagent { $mark }, qui les obtient en général quand la grille se remplit.
reason-even-threat = Ce coup crée une menace à la ligne { $row } de la colonne { $cell }, donc { $other } ne doit pas jouer juste en dessous. Les lignes paires avantagent { $mark }, qui les obtient en général quand la grille se remplit.
reason-gives-up-threat = Ce coup est joué juste sous une menace de son propre camp dans la colonne { $cell }, donc { $other } doit la bloquer tout de suite.
reason-leaves-win-above = Ce coup laisse { $other } jouer juste au-dessus dans la colonne { $cell }, et gagner.
reason-lines = Alignements ouverts qu'il renforce pour { $mark } : { $own }. Alignements qu'il ferme à { $other } : { $theirs }.

chart = Les cases vides montrent le résultat pour { $mark } avec un jeu parfait : +3 gagne en 3 coups (les deux camps comptent), -2 perd en 2, = fait match nul.
chart-columns = Chaque colonne montre le résultat pour { $mark } avec un jeu parfait : +3 gagne en 3 coups (les deux camps comptent), -2 perd en 2, = fait match nul.
chart-gaps = Un + ou un - seul est prouvé, mais pas le nombre de coups ; ? n'est pas prouvé.
pointer = Sur la grille, ! indique { $cell }.

hint = Indice pour { $mark } : joue { $cell }.
hint-only-draw = Prouvé : c'est le seul coup qui assure le match nul. Tous les autres perdent.
hint-lost = Prouvé : { $other } peut forcer la victoire quoi que tu joues, alors espère un faux pas.
hint-unproven = Le résultat n'est pas prouvé : ce coup est donc une estimation du moteur.
hint-take = Indice : { $mark } semble être le meilleur camp.
hint-level-stones = Indice : ceci garde l'ouverture à peu près équilibrée : { $cells }.

explain = Pourquoi le bot ({ $mark }) a joué { $cell } :
explain-mistake = C'était une erreur : il est prouvé que { $cell } est meilleur.
explain-doubtful = C'était probablement une erreur : { $cell } semble meilleur.
explain-slight = À y regarder de nouveau, { $cell } est mieux noté.
explain-varies = Au niveau { $level }, le bot ne cherche pas le tout meilleur coup, et varie son jeu.
explain-own-search = Le bot a choisi par sa propre recherche, et ne prend pas toujours le premier parmi des coups qu'il juge proches.
explain-others = Autres coups, avec les chances de gain de { $mark } après chacun :
workings = Comment le bot ({ $mark }) a trouvé { $cell } :
explain-on-purpose = Au niveau { $level }, le bot se trompe exprès, en ne regardant pas toujours assez loin.
explain-hurried = Le bot ne l'a pas vu dans le temps dont il disposait.
explain-line = Suite prévue : { $moves }
explain-nodes = Positions visitées pour chercher jusqu'à la fin : minimax simple { $minimax }, alpha-bêta { $alpha-beta }, moteur complet { $engine }.
explain-nodes-to-depth = Positions visitées pour chercher jusqu'à la profondeur { $depth } : minimax simple { $minimax }, alpha-bêta { $alpha-beta }, moteur complet { $engine }.
explain-table = Ici, le moteur complet ne cherche pas : il lit ces positions dans une table qui va jusqu'à la fin.
explain-tree = Sur l'image de la recherche, la suite du bot est en doré. +1 est une victoire pour { $mark }, 0 un nul, −1 une défaite, ≈ non prouvé. De bas en haut, MIN ({ $other }) choisit la plus petite valeur et MAX ({ $mark }) la plus grande. ≤ signifie « au plus » : une réponse suffit à montrer qu'un coup n'est pas meilleur, donc ✂ élague le reste. Les piles comptent les coups non dessinés.
picture-tree = Un arbre de recherche : la position en haut, quelques coups en dessous, et une réponse à chacun. Les coups et leurs valeurs : { $moves }.

method-classic = Choisi par alpha-bêta jusqu'à la fin de la partie. Entre coups équivalents, le bot en prend d'ordinaire un auquel, d'après une table, on répond souvent mal.
method-short-sighted = Choisi par alpha-bêta, qui au niveau { $level } s'arrête souvent après quelques coups.
method-retrograde = Choisi dans une table de toutes les configurations, calculée à rebours depuis les parties terminées.
method-solver = Choisi par un solveur exact. Entre coups menant au nul, ou faute de preuve à temps, une recherche alpha-bêta sur les motifs d'alignement tranche.
method-book = Choisi dans une bibliothèque d'ouvertures ou, après l'ouverture, par un solveur exact : alpha-bêta jusqu'à la fin de la partie.
method-lines = Choisi par recherche à variation principale, une forme d'alpha-bêta, sur les motifs d'alignement et les menaces.
method-at-sight = Choisi à vue, d'après les alignements : au niveau { $level }, le bot ne fait pas de recherche.
method-ultimate = Choisi par recherche à variation principale, une forme d'alpha-bêta, avec une évaluation apprise de chaque position.
method-glimpse = Choisi par une courte recherche alpha-bêta : au niveau { $level }, le bot anticipe peu et peut rater des coups.

review =
    { $count ->
        [one] Analyse de { $count } coup
       *[other] Analyse de { $count } coups
    }
review-step = Coup { $number } sur { $count } : { $mark } a joué { $cell }.
review-turn = Le résultat a changé au coup { $number }, quand { $mark } a joué { $cell }.
review-likely-turn = La partie a probablement basculé au coup { $number }, quand { $mark } a joué { $cell }. C'est une estimation.
review-decided = La partie s'est décidée au coup { $number }, quand { $mark } a joué { $cell }.
review-costliest = L'erreur la plus coûteuse de { $mark } est venue plus tôt, au coup { $number } ({ $cell }).
review-flawless = Prouvé : aucun coup n'a changé le résultat d'un jeu parfait.
review-no-turn = Aucun coup ayant changé le résultat n'a été trouvé, mais tous ne sont pas prouvés.
review-empty = Aucun coup n'a été joué, il n'y a donc rien à noter.
review-better = Il valait mieux jouer { $cell }, marqué ! sur la grille.
review-try = Il valait probablement mieux jouer { $cell }, marqué ! sur la grille.
review-fell = Les chances de gain de { $mark } sont tombées d'environ { $from } à { $to }.
review-win-drawn = { $winner } peut maintenant forcer le gain. Les numéros sur la grille montrent une voie, et { $winner } joue les impairs.
review-win-written = Une voie vers le gain pour { $winner } : { $moves }
review-mistakes = Erreurs de { $mark }, par numéro de coup : { $moves }
review-no-mistakes = Aucune erreur de { $mark } n'a été trouvée.
review-graph = La courbe montre les chances de gain après chaque coup : le haut est bon pour X, le bas pour O. Chaque point est une erreur.
review-bars = Les chances de gain de X, du premier coup au dernier : { $bars }

grade-sound = Aucun coup ne donnait un meilleur résultat.
grade-slow = Ce coup gagne quand même, mais il y avait plus rapide.
grade-missed-win = Ce coup laisse échapper une victoire.
grade-losing = Ce coup perd une partie qui pouvait être sauvée.
grade-hasty = Ce coup perd vite, alors qu'un autre aurait tenu bien plus longtemps.
grade-already-lost = Contre un jeu parfait, tous les coups perdent ici.
grade-plausible = Ce coup semble correct, mais c'est une estimation.
grade-doubtful = Ce coup semble être une erreur, mais c'est une estimation.
grade-unexamined = Le temps a manqué pour noter ce coup.
grade-opening = Ce coup n'a fait que mettre la partie en place, et n'est pas noté.

analysis-won = { $mark } a gagné.
analysis-wins =
    { $plies ->
        [1] { $mark } joue et gagne immédiatement.
        [one] { $mark } joue et gagne en { $plies } coup, en comptant les deux camps.
       *[other] { $mark } joue et gagne en { $plies } coups, en comptant les deux camps.
    }
analysis-can-win = { $mark } joue et peut forcer la victoire.
analysis-must-lose = { $mark } joue et perd contre un jeu parfait.
analysis-unknown = C'est à { $mark } de jouer. Le résultat n'est pas prouvé : le meilleur coup est donc une estimation.
analysis-draws = C'est à { $mark } de jouer. Avec un jeu parfait, c'est match nul.
analysis-loses = { $mark } joue et perd en { $plies } coups, en comptant les deux camps.
analysis-level = Au niveau { $level }, le bot joue { $cell }.
analysis-best =
    { $count ->
        [one] Meilleur coup : { $moves }
       *[other] Meilleurs coups : { $moves }
    }
analysis-nodes = Positions explorées : { $nodes }
assessment = Analyse de cette position de { $variant }
assessment-to-move = C'est à { $mark } de jouer.
assessment-candidates = Les meilleurs coups, avec les chances de gain de { $mark } après chacun :
assessment-guess = J'ai lu ces coups comme du { $variant }. Pour un autre jeu, il faut le nommer, comme dans { $analyze }.

puzzle-daily = Problème du jour  ·  { $date }  ·  { $variant }
puzzle-practice = Problème { $number }  ·  { $variant }  ·  cote { $rating }
puzzle-last-move = { $other } vient de jouer { $cell }.
puzzle-task =
    { $count ->
        [one] { $mark } joue et gagne en { $count } coup.
       *[other] { $mark } joue et gagne en { $count } coups, en ne comptant que les tiens.
    }
puzzle-order = Les symboles disparaissent dans cet ordre. X : { $x }. O : { $o }.
puzzle-right = Exact ! { $other } répond { $cell }.
puzzle-wrong = { $cell } ne gagne pas à temps, car { $other } répond { $reply }.
puzzle-wrong-loses = { $cell } perd, car { $other } gagne aussitôt en { $reply }.
puzzle-wrong-draws = { $cell } ne donne que le match nul.
puzzle-taken-back = Aucun des deux coups ne reste sur la grille : le tien est marqué ?, et la réponse est marquée !.
puzzle-repeated = Tu avais déjà essayé ce coup, il ne coûte donc pas d’autre essai.
puzzle-tries = Essais restants : { $count }
puzzle-hint = 💡 Indice : joue { $cell }.
puzzle-skipped = Tu as passé un problème, qui compte comme non résolu. Ta cote en problèmes : { $rating }
typed-puzzle-hint = { $command } montre le prochain coup, et coûte un essai.
typed-skip = { $command } passe ce problème, qui compte comme non résolu.
puzzle-use-buttons = Ici, les coups tapés vont à ta partie : utilise les boutons pour le problème.
puzzle-use-solve = Ici, les coups ordinaires vont à ta partie. Exemple de coup pour le problème : { $solve }.
puzzle-solved = Résolu ! { $tries }
puzzle-failed = Pas résolu cette fois. { $tries }
puzzle-solution = La solution : { $moves }
puzzle-rating = Ta cote en problèmes : { $rating }
puzzle-first-try-only = Seul le premier essai compte pour le classement.
puzzle-streak = Problèmes du jour résolus d'affilée : { $count }
puzzle-late = Ce problème date d'un jour précédent, donc il ne compte dans aucune série.
puzzle-tomorrow = Temps avant le prochain problème du jour : { $left }.
puzzle-shared-solved = { $player } l'a résolu ! { $tries }
puzzle-shared-failed = { $player } l'a tenté. { $tries }
puzzle-in-direct-chat = Ici, tout le monde verrait tes coups. Tape { $puzzle } en message privé avec moi, et cela comptera aussi ici. Si nous n'avons pas encore de conversation, cherche mon invitation.
stats-puzzles = Problèmes : cote { $rating } · résolus : { $solved } · jours d'affilée : { $streak }, record : { $best }
puzzlers = Le classement pour les problèmes
puzzlers-entry = #{ $place } { $player } · { $rating } · résolus : { $solved }
puzzlers-unplaced = Tu n'as pas encore de place : termine un problème ici, avec { $puzzle }.
puzzlers-provisional = Une cote marquée ? reste sous les autres tant que la personne n'a pas tenté plus de problèmes.
puzzlers-empty = Personne ici n'a encore de cote en problèmes. Lance-toi avec { $puzzle }.
option-leaderboard-kind = Quoi classer : people (par défaut), puzzles ou engines
button-solve = Résoudre
button-puzzle-hint = Indice (coûte un essai)
button-skip = Passer (vaut un échec)
button-solution = Voir la solution
button-next-puzzle = Problème suivant
button-more-of = Encore du { $variant }
no-puzzle = Tu n'as pas de problème en cours ici. Obtiens celui du jour avec { $puzzle }.
not-in-a-puzzle = Un problème n'a pas de reprise de coup. Un mauvais coup s'annule tout seul, et coûte un de tes trois essais.
no-try-for-a-hint = Un indice coûte un essai, et c'est ton dernier. Joue un coup.
already-shared = Tu as déjà partagé ce résultat. Il y aura un nouveau problème demain.
no-such-puzzles = Je n'ai pas de problèmes pour { $variant }. Choisis parmi : { $choices }.
no-more-puzzles = Tu as vu tous les problèmes de ce type. { $puzzle } en propose toujours un nouveau chaque jour.
puzzle-tried-already = Tu as déjà tenté le problème du jour. { $next } t'en donne un autre.
after-puzzle = Le dernier plateau que je t'ai montré était un problème, donc je n'ai pas joué ce coup. Renvoie-le pour le jouer dans cette partie.
nothing-to-share = Tu n'as pas encore de résultat à partager. Termine d'abord le problème du jour, avec { $puzzle }.
no-help-with-puzzle = Cette position vient d'un problème du jour que d'autres cherchent encore : je ne donne donc aucun conseil ici. Essaie toi-même avec { $puzzle }.
command-puzzle = Problème du jour ou entraînement
command-solve = Jouer un coup dans ton problème
option-kind = daily : le problème du jour, pour tous ; next : un nouveau à ton niveau, en passant celui en cours
option-puzzle-variant = Le jeu à travailler : classic, vanishing, 5x5, connect-four, ultimate, renju ou gomoku

daily-in-direct-chat = Pour le résoudre, tape { $puzzle } en message privé avec moi. Après minuit, tape { $yesterday }.
daily-today = ✅ Résolu aujourd'hui ({ $count }) : { $people }
daily-solvers = Ont résolu celui d'hier :
daily-row =
    { $tries ->
        [1] Premier essai
        [2] Deuxième essai
       *[3] Troisième essai
    } : { $people }
daily-crown = 👑 { $row }
list-more = { $row }, et { $count } de plus
daily-nobody = Personne ici n'a résolu le problème d'hier.
daily-streak = 🔥 Jours d'affilée où quelqu'un ici l'a résolu : { $count }. Une seule personne suffit pour prolonger la série.
daily-last = Personne n'a tenté le problème du jour depuis un moment, donc cette publication est suspendue jusqu'à ce que quelqu'un utilise { $puzzle }.
setting-daily = • Problème du jour : { $value }
setting-daily-at = chaque jour à { $time } ({ $zone })
setting-daily-in = chaque jour à { $time } ({ $zone }), dans { $channel }
setting-daily-how = { $daily } l’active.
setting-daily-stop = { $daily } le désactive.
setting-daily-next = Temps avant la prochaine publication : { $left }.
setting-daily-paused = La publication est suspendue, car personne n'a tenté le problème du jour depuis un moment. Elle reprendra quand quelqu'un utilisera { $puzzle }.
setting-daily-lost = Je n'ai pas pu publier le dernier problème du jour. Autorise-moi à voir ce salon et à y envoyer des messages, ou choisis-en un autre.
cannot-post-there = Je ne peux pas écrire dans { $channel }, donc rien n'a changé. Autorise-moi à voir ce salon et à y envoyer des messages, ou choisis-en un autre. Dans un fil privé, mentionne-moi d'abord.
not-a-time-of-day = { $given } n'est pas une heure. Écris par exemple 09:00 ou 18:30.
not-a-zone = { $given } n'est pas un fuseau horaire que je connais. Écris une région et une ville, comme Europe/Berlin ou America/New_York, ou bien UTC.
ambiguous-zone = { $given } désigne plusieurs fuseaux horaires. Écris une région et une ville, comme America/Chicago ou Asia/Kolkata.
command-admin-daily = Publier un problème chaque jour
option-daily-channel = Où publier ; au départ, ce salon
option-time-of-day = Quand publier, par exemple 18:30 ; au départ, 09:00
option-zone = Le fuseau horaire, comme Europe/Berlin ; au départ, UTC

tournament-heading = 🏆 { $name }  ·  { $format }  ·  { $variant }
tournament-unnamed = Tournoi
format-arena = arène
format-knockout = élimination directe
format-swiss = système suisse
format-round-robin = toutes rondes
format-arena-rules = Entre et fais une pause quand tu veux : tu affrontes qui est libre. Victoire : 2 points, nul : 1, le double après deux victoires d'affilée. Un nul rapide par accord ne rapporte rien.
format-knockout-rules = Si tu perds une rencontre, ton tournoi s'arrête. En cas d'égalité, une partie de plus décide.
format-swiss-rules = Tout le monde joue à chaque ronde, contre quelqu'un qui a à peu près le même score.
format-round-robin-rules = Tout le monde affronte tout le monde.
tournament-two-games = Chaque rencontre se joue en deux parties, en inversant les camps. Cadence : { $clock }.
tournament-one-game = Chaque rencontre se joue en une partie. Cadence : { $clock }.
arena-terms = Il dure { $time }, et les parties non terminées à temps n'y comptent pas. Cadence : { $clock }.
tournament-rounds = Rondes : { $count }
tournament-daily = 🔁 Il revient chaque jour, à { $time } ({ $zone }).
tournament-weekly = 🔁 Il revient chaque semaine le même jour, à { $time } ({ $zone }).
tournament-series-over = Voilà trois fois de suite que personne ne joue, donc il ne reviendra pas.
tournament-series-cancelled = Il ne reviendra plus, sauf si quelqu'un le recrée.
tournament-prize = La première place remporte le rôle { $role }.
tournament-starts = Il commence { $when }, ou plus tôt si la personne qui l'a créé ou un gestionnaire le lance.
tournament-starts-in = Temps avant le début : { $left }. La personne qui l'a créé ou un gestionnaire peut le lancer plus tôt.
tournament-check-in = Confirme ta présence avec { $join } dans les { $time } avant le début, sinon tu ne joueras pas. Tu recevras un rappel.
tournament-not-checked-in = Présence à confirmer : { $people }
tournament-checked-in = { $player } a confirmé sa présence.
tournament-moved = Le début a été déplacé : { $start }.
tournament-moved-once = Les tournois suivants gardent leur horaire habituel.
tournament-soon = Il commence { $when }.
tournament-soon-in = Temps avant le début : { $left }.
tournament-get-ready = En place : { $people }
tournament-check-in-now = Présence à confirmer maintenant avec { $join }, sous peine de ne pas jouer : { $people }
tournament-under-way = Il a commencé.
tournament-nobody = Aucune inscription pour l'instant.
tournament-players = Joueurs ({ $count }) : { $people }
tournament-joined = { $player } a rejoint le tournoi. Joueurs : { $count }.
tournament-other-game = Tu as une autre partie ici. Termine-la d'abord, car les coups que tu tapes iront à tes parties de tournoi.
tournament-left = { $player } a quitté le tournoi.
arena-paused = { $player } fait une pause, et ne reçoit plus de partie. { $join } permet de revenir.
tournament-removed = On a retiré { $player } du tournoi.
tournament-starting = Le tournoi commence maintenant.
tournament-cancelled = Le tournoi a été annulé. Les parties où les deux camps ont joué continuent, et les autres ne comptent pour personne.
tournament-too-few = Le tournoi est annulé, car moins de deux personnes sont venues.
tournament-round = En cours : { $stage }
tournament-break = Courte pause. À suivre : { $stage }
stage-round = Ronde { $round } sur { $rounds }
stage-semi-final = Demi-finale
stage-final = Finale
arena-ends = L'arène est en cours, et se termine { $when }.
arena-ends-in = L'arène est en cours. Temps restant : { $left }.
tournament-being-played = En train de jouer : { $pairings }
tournament-pairing = { $x } – { $o }
arena-waiting = En attente d'un adversaire : { $people }
arena-drop-in = Tout le monde peut entrer avec { $join }, et faire une pause avec { $pause }.
tournament-no-opponent = Pas de partie à cette ronde pour : { $people }
tournament-come-back = Après un forfait, on peut revenir à la ronde suivante avec { $join }.
situation-entered = Ton inscription est faite. Peu avant le début, un rappel t'invitera à confirmer ta présence.
situation-must-check-in = Confirme ta présence avant le début, sinon tu ne joueras pas.
situation-ready = Tu participes, et on t'appellera au début de ta première partie.
situation-playing = Ta partie de tournoi est en cours.
situation-between-games = Ta prochaine partie de cette ronde commence dans un instant.
situation-awaits-round = Tu attends la prochaine ronde du tournoi. Rencontres encore en cours : { $count }.
situation-on-break = La prochaine ronde commence après une courte pause.
situation-awaits-opponent = Tu es dans le tournoi, et tu joueras dès que quelqu'un sera libre.
situation-awaits-end = Tu n'as plus de partie à jouer, et le tournoi n'est pas encore terminé.
situation-paused = Tu ne reçois plus de partie. { $join } te ramène dans le tournoi.
situation-out = Tu n'es plus en lice dans ce tournoi.
fixture =
    🏆 { $stage }  ·  { $leg }
    { $heading }
fixture-arena =
    🏆 Arène
    { $heading }
leg-only = partie unique
leg-first = partie 1 sur 2
leg-second = partie 2 sur 2
leg-decider = départage, où un match nul vaut une victoire pour O
decider-drawn = { $player } ({ $mark }) remporte donc la rencontre.
tournament-no-show = { $player } ({ $mark }) n'a joué aucun coup à temps, et quitte le tournoi par forfait.
arena-no-show = { $player } ({ $mark }) n'a joué aucun coup à temps, et passe en pause. { $join } permet de revenir.
arena-first-move = Dans une arène, le premier coup doit être joué en { $time } au plus.
arena-called-off = L'arène a pris fin avant que les deux camps aient joué, donc cette partie ne compte pour personne.
tournament-next-game = Si le tournoi a une autre partie pour toi, on t'appellera.
tournament-same-board = { $x } et { $o }, votre partie suivante a commencé sur la même grille : { $where }
standing = { $place }. { $player } (#{ $seed }) · { $points } · SB { $tie-break }
standing-in = • { $player } (#{ $seed })
standing-out = • { $player } (#{ $seed }) · sortie : { $stage }
standing-withdrawn = { $line } · forfait
arena-standing = { $place }. { $player } · { $points } · victoires : { $wins } sur { $games }
standing-paused = { $line } · en pause
standings-more = Autres joueurs : { $count }
standings-tie-breaks = Victoire : 1 point, nul : 0,5. Départage à la confrontation directe, puis au SB (chaque point multiplié par le score adverse), puis au rang initial (#).
arena-tie-breaks = À égalité de points, qui a le plus de victoires passe devant.
arena-streak = Avec 🔥, la prochaine partie compte double.
tournament-champion = 🥇 { $player } remporte le tournoi !
tournament-no-champion = Personne n'a joué, donc personne ne remporte le tournoi.
arena-no-champion = Aucune partie n'est allée à son terme à temps, donc personne ne remporte le tournoi.
tournament-medal = { $medal } { $people }
tournament-role-failed = Je n'ai pas pu attribuer le rôle { $role } pour la première place. Il doit être sans permission et sous le mien, et il me faut « Gérer les rôles ». Si le serveur exige l'A2F pour modérer, mon propriétaire doit aussi l'activer.
picture-table = Le classement sous forme de tableau. Le message dit la même chose en texte.
picture-bracket = Le tableau, ronde par ronde, avec le rang initial et les points de chaque joueur : { $rounds }
stats-titles = Tournois : { $medals }
button-join = Rejoindre
button-leave = Quitter
button-pause = Pause
button-check-in = Je suis là
button-start = Lancer maintenant
button-standings = Classement
no-tournament = Aucun tournoi n'est ouvert dans ce salon. Crées-en un avec { $create }.
tournament-here = Ce salon a déjà un tournoi, que { $standings } affiche. Attends qu'il se termine, ou change de salon.
too-many-tournaments = Tu as atteint la limite de tournois créés et non terminés ({ $most }). Attends la fin de l'un d'eux, ou annules-en un.
tournament-full = Le tournoi est complet, avec { $most } joueurs.
tournament-closed = Il est trop tard, car le tournoi a commencé. Tu peux le suivre avec { $standings }.
already-joined = Tu participes déjà à ce tournoi.
not-joined = Tu ne participes pas à ce tournoi.
they-have-not-joined = { $player } ne participe pas à ce tournoi.
disqualified = Ta place dans ce tournoi t'a été retirée, et tu ne peux plus le rejoindre.
not-your-tournament = Seuls la personne qui a créé le tournoi et les gestionnaires peuvent faire cela.
too-few-players = Un tournoi demande au moins deux joueurs. Attends d'autres inscriptions.
not-in-a-tournament = En tournoi, il n'y a ni indice, ni annulation de coup, ni revanche.
role-is-not-yours = Pour indiquer un rôle, il te faut « Gérer les rôles » et un rôle placé au-dessus de celui-ci.
role-has-permissions = Ce rôle a des permissions, donc je ne l'attribuerai pas. Choisis-en un qui n'en a aucune.
role-is-out-of-reach = Je ne peux pas attribuer ce rôle. Ce doit être un rôle ordinaire sous le mien, et il me faut « Gérer les rôles ». Sinon, n'indique pas de rôle.
not-a-start = { $given } n'est pas un début que je comprends. Indique un délai de 30d au plus, comme 15m ou 2h, ou une heure, comme friday 20:00 Europe/Berlin.
ambiguous-start = { $given } peut désigner plusieurs moments. Écris un délai comme in 1h30, une heure comme 20:00 ou 8pm, ou une date comme 2027-02-01 20:00.
start-has-passed = Ce moment est passé. Indique-en un à venir.
start-out-of-range = Ce moment est à plus de 30 jours. Indique-en un plus proche.
not-rounds = Seul swiss accepte un nombre de rondes, de 1 à { $most }.
not-a-duration = Seul arena accepte une durée, de { $least } à { $most }. Écris par exemple 30m ou 1h30.
clock-or-duration = Je lis { $given } comme le temps par coup, ce qui est très long pour une arène. Pour la durée de l'arène, écris duration: devant. Pour une cadence, écris par exemple 3+2.
command-tournament = Jouer dans un tournoi qui se gère tout seul
command-tournament-create = Ouvrir un tournoi dans ce salon
command-tournament-join = Rejoindre le tournoi de ce salon, confirmer ta présence ou revenir
command-tournament-leave = Faire une pause dans une arène ; sinon, quitter le tournoi et abandonner ta partie
command-tournament-start = Lancer le tournoi maintenant, si tu l'as créé ou es gestionnaire
command-tournament-standings = Afficher le tableau ou le classement
command-tournament-edit = Déplacer le début du tournoi, si tu l'as créé ou es gestionnaire
command-tournament-remove = Retirer quelqu'un du tournoi pour de bon, si tu l'as créé ou es gestionnaire
command-tournament-cancel = Annuler le tournoi, si tu l'as créé ou es gestionnaire
option-format = arena convient à un salon où l'on va et vient ; knockout, swiss et round-robin ont des rondes
option-starts = Un délai comme 15m, ou une heure comme 20:00 Europe/Berlin (par défaut : 10m)
option-new-start = Un délai comme 15m, ou une heure comme 20:00 Europe/Berlin
option-duration = La durée d'une arène, comme 45m ou 2h (par défaut : 30m)
option-repeat = Le répéter à la même heure : daily (chaque jour) ou weekly (chaque semaine)
option-whom-to-remove = La personne à retirer
option-rounds = Le nombre de rondes d'un tournoi swiss
option-name = Un nom pour le tournoi
option-champions-role = Un rôle sans permission, qui récompense la première place
help-tournaments = Par exemple : { $create }. Dans une arène, on va et vient, et j'apparie qui est libre. Je publie les parties et j'annonce qui gagne. Avec repeat, le tournoi revient chaque jour ou semaine. Dans les autres formats, une cadence en jours, comme 2d, en fait une ligue.
button-help-basics = Bases
button-help-commands = Jouer
button-help-rules = Règles
button-help-levels = Niveaux
button-help-coach = Coach
button-help-records = Stats et préférences
button-help-tournaments = Tournois
button-help-admin = Administration

season-confirm = Cela met fin à la saison. J'annonce son palmarès dans ce salon, je garde ses classements finaux et je réinitialise toutes les cotes ici. C'est irréversible.
button-end-season = Terminer la saison
season-over = 🏁 La saison { $season } est terminée ! Le palmarès :
season-podium = • { $variant } : { $best }
season-medallist = { $medal } { $player } { $rating }
season-afresh = Toutes les cotes sont réinitialisées. { $leaderboard } affiche un classement final.
stats-trophies = Trophées : { $trophies }
trophy = { $medal } { $variant } (saison { $season })
leaderboard-season = Le classement final de la saison { $season }
season-had-none = Personne n'avait de cote en { $variant } pendant la saison { $season }.
season-is-empty = Personne ici n'a encore de cote cette saison, il n'y a donc rien à terminer.
season-is-over = Cette saison est déjà terminée.
no-such-season = Cette saison n'existe pas ici. La saison en cours porte le numéro { $present }.
command-admin-season = Terminer la saison : annoncer son palmarès et réinitialiser les cotes
option-season = Le numéro d'une saison passée, à partir de 1

web-play = Jouer
web-puzzles = Problèmes
web-leaderboard = Classement
web-privacy = Confidentialité
web-language = Langue
web-close = Fermer
web-quoted = « { $text } »

web-tagline = Morpion, gomoku et compagnie
web-pick-a-game = Choisis un jeu, et affronte le bot ou un ami. Sans inscription.
web-name-classic = Classique
web-name-vanishing = Éphémère
web-name-5x5 = 5×5
web-name-connect-four = Puissance 4
web-name-ultimate = Ultime
web-name-gomoku = Gomoku
web-name-exact-five = Cinq pile
web-name-swap2 = Swap2
web-name-renju = Renju
web-name-k-in-a-row = { $rows }×{ $cols }, { $k } à aligner
web-other-size = Autre taille
web-other-size-summary = grille et alignement sur mesure
web-size = Taille
web-play-bot = Jouer contre le bot
web-level = Niveau { $number }
web-levels = Le niveau 1 est facile ; au niveau 10, le bot joue de son mieux.
web-play-friend = Jouer contre un ami
web-pick-a-clock = Choisis une pendule pour obtenir un lien à envoyer. 5+3 signifie 5 minutes par camp, plus 3 secondes par coup.
web-your-name = Ton nom, si tu veux
web-options = Plus d'options
web-who-begins = Qui commence
web-first-me = Moi
web-first-them = Mon adversaire
web-first-random = Pile ou face
web-own-clock = Pendule sur mesure, contre le bot ou un ami
web-challenge-here = Choisis une pendule, et ton défi apparaît dans ton salon. 5+3 signifie 5 minutes par camp, plus 3 secondes par coup.
web-play-somebody = Jouer contre quelqu'un
web-rated = Partie classée
web-challenges = Défis ouverts
web-live-games = Parties en cours
web-tournaments = Tournois
web-your-games = Tes parties
web-finished-games = Tes derniers résultats
web-your-turn = À toi de jouer
web-their-turn = À l'adversaire
web-invited = Lien actif
web-challenge-open = Défi ouvert
web-won = Victoire
web-lost = Défaite
web-drawn = Match nul

web-waiting-for-friend = En attente d'un adversaire
web-challenge-is-posted = Le défi est affiché dans le salon et dans le lobby.
web-join-in-chat = Pour accepter, tape { $join } dans un chat où se trouve ce bot, précédé de / sur Discord et de ! sur Matrix.
web-you-begin = Tu commences
web-send-link = Envoie ce lien à un ami. La première personne qui accepte joue contre toi.
web-keep-open = Garde cette page ouverte : la partie commence dès que ton ami accepte.
web-copy = Copier le lien
web-copied = Copié
web-link-lapses = Temps avant l'expiration du lien : { $left }.
web-link-is-local = Ce lien ne fonctionne que sur cet ordinateur. Pour jouer en réseau, lance ttt web avec TTT_WEB_ADDR=0.0.0.0:8777 et ouvre l'adresse qui s'affiche.
web-invites-you = { $player } t'invite à une partie

web-guest = Invité
web-bot = Bot, niveau { $number }
web-open-seat = Place libre
web-you = toi
web-connected = en ligne
web-not-connected = hors ligne
web-onlookers = Spectateurs :
web-your-move = À toi de jouer ({ $mark })
web-opening = Ouverture en cours
web-you-place = Mets en place l'ouverture. Le prochain pion est { $mark }. Pions à poser : { $left }.
web-you-choose = Choisis un camp. O joue ensuite.
web-you-choose-or-extend = Choisis un camp, ou pose deux pions de plus et laisse le choix à ton adversaire. O joue ensuite.
web-looking-back = Position antérieure
web-you-win = Tu as gagné !
web-fading = Ton symbole estompé en { $cell } disparaît avec ce coup.
web-offers-draw = { $player } propose le match nul.
web-asks-undo = { $player } demande à annuler un coup.
web-wants-rematch = { $player } veut une revanche.
web-you-offer-draw = Tu as proposé le match nul.
web-you-ask-undo = Tu as demandé à annuler un coup.
web-you-want-rematch = Tu as demandé une revanche.
web-declined = Ton adversaire a refusé.
web-keep-playing = Continuer
web-go-to-rematch = Aller à la revanche
web-new-game = Nouvelle partie
web-export = Exporter :
web-moves = Coups
web-start-position = Grille vide
web-type-a-move = Tape un coup, ex. b2
web-type-a-column = Tape une colonne, ex. 4
web-make-move = Jouer
web-sound = Son
web-two-taps = Appuyer deux fois pour jouer
web-tap-again = Appuie de nouveau sur le même point pour y jouer.
web-reviewing = Le coach analyse la partie…
web-chances = Chances de gain, coup par coup
web-offline = La connexion est perdue. Dès son retour, cette page se mettra à jour toute seule.

web-board = Grille
web-played = { $mark } a joué { $cell }.
web-taken-back = Un coup a été annulé.
web-empty = vide
web-closed = non jouable
web-forbidden = interdite à X
web-last-move = Dernier coup
web-winning-line = alignement gagnant
web-vanishes-next = prochain à disparaître

web-daily = Problème du jour
web-practice = Entraîne-toi à ton niveau
web-more-puzzles = Plus de problèmes

web-sign-in = Se connecter
web-sign-in-as = Se connecter en tant que { $player } ?
web-sign-in-terms = Ne continue que si c'est bien toi. Ce navigateur restera alors connecté pendant { $time }.
web-sign-in-replaces = Quelqu'un d'autre a joué dans ce navigateur. En te connectant, tu prends sa place ici.
web-signed-in-as = Ta session est ouverte en tant que { $player }.
web-sign-out = Se déconnecter

web-player = Joueur
web-rating = Cote
web-tally = Victoires / nuls / défaites
web-solved = Résolus
web-games = Parties
web-season = Saison { $season }
web-your-page = Ta page
web-trophies = Trophées
web-stats = Statistiques
web-rating-graph = La cote, partie par partie, de { $first } à { $last }.
web-begins-in = Temps avant le début
web-ends-in = Temps restant
web-points = Points
web-recent-games = Dernières parties
web-on-a-streak = La prochaine partie compte double
web-is-playing = en jeu
web-is-paused = en pause
web-is-withdrawn = forfait
web-not-checked-in = présence non confirmée
web-go-to-game = Aller à ta partie
web-next-game = Partie suivante
web-fixture = 🏆 { $stage } · { $leg }
web-leave-confirm = Si tu pars maintenant, tu perds tes parties restantes de cette ronde. Quitter le tournoi ?
web-join-from-chat = Pour jouer, connecte-toi depuis le salon du tournoi : appuie sur « Ouvrir la grille » sous son message sur Discord, ou tape !ttt web sur Matrix.
web-not-your-tournament = Ce tournoi est terminé, ou n'appartient pas à la communauté depuis laquelle tu as ouvert ta session.
web-tournament-closed = Il est trop tard pour rejoindre ce tournoi.

web-privacy-kept = La première fois que tu joues, ce serveur donne à ton navigateur un cookie contenant une clé aléatoire, qui lui permet de te reconnaître. Il conserve tes parties, tes problèmes, tes résultats, et ton nom si tu en donnes un. Il ne demande ni adresse e-mail ni mot de passe.
web-privacy-members = Si tu te connectes depuis un chat, ton navigateur reçoit un cookie contenant une clé aléatoire. Ce serveur y associe ton identifiant et ton nom dans ce chat, tes rôles et le salon où tu as demandé le lien, et les conserve pendant { $time } ou jusqu'à ta déconnexion. Tes parties, cotes et problèmes sont les mêmes que dans le chat.
web-privacy-seen = Quiconque a le lien d'une partie peut voir ses coups, le nom des joueurs et s'ils sont en ligne. Quiconque a le lien d'un tournoi peut voir le nom de ses joueurs, leurs résultats et ses parties. Une partie dans un salon est listée pour les personnes qui peuvent voir ce salon. Les autres parties ne sont listées que pour leurs joueurs. Les membres d'une communauté peuvent y voir les statistiques, trophées et cotes les uns des autres, y compris pour les problèmes.
web-privacy-network = Ces pages ne chargent rien depuis d'autres sites et ne font aucun pistage. Ton adresse réseau est gardée en mémoire vive pour limiter les abus, et n'est ni stockée ni journalisée. Tes préférences de langue, de son et d'appui restent dans ton navigateur.
web-privacy-expiry = Si tu ne reviens pas pendant { $time }, tes données sont effacées automatiquement.
web-erase = Effacer mes données
web-erase-confirm = Cela te fait abandonner tes parties en cours et efface ton nom, tes parties, problèmes et résultats. Tes adversaires gardent leurs parties contre toi, sans ton nom. C'est irréversible.
web-erase-yes = Oui, tout effacer
web-erase-in-chat = Pour effacer tes données, tape { $forget } dans ton chat, précédé de / sur Discord et de ! sur Matrix.
web-nothing-kept = Ce serveur ne conserve rien sur ce navigateur.

web-home = Aller à l'accueil
web-not-found = Il n'y a rien à cette adresse. Le lien est peut-être tronqué, ou sa partie effacée. Vérifie le lien, ou lance une nouvelle partie.
web-outdated = La partie avait déjà avancé : cela n'a donc pas été joué. Regarde la grille, puis réessaie.
web-not-over = Cette partie n'est pas terminée. Réessaie quand elle sera finie.
web-no-session = Ce serveur ne te connaît pas, ou plus. Va à l'accueil pour recommencer.
web-guests-are-off = Pour jouer ici, connecte-toi depuis ton chat : tapes-y { $web }, précédé de / sur Discord et de ! sur Matrix. Sans cela, tu peux regarder toute partie dont tu as le lien.
web-not-from-there = Aucune partie ne peut commencer dans le salon d'où vient ta connexion. Tape { $web } dans un salon prévu pour jouer, et ouvre le nouveau lien.
web-lacks-role = Ta communauté ne laisse jouer que les personnes qui ont certains rôles. Adresse-toi à un de ses gestionnaires.
web-no-connection = Le serveur est injoignable. Vérifie ta connexion, puis réessaie.
web-needs-scripts = Cette page a besoin de JavaScript. Active-le, puis recharge la page.
web-wrong-host = Ce serveur ne répond pas à ce nom. Utilise l'adresse qu'il a affichée au démarrage, ou demande à la personne qui l'héberge de définir TTT_WEB_URL.
web-wrong-origin = Cette requête venait d'une autre adresse que celle de ce serveur : rien n'a donc été fait. Si cette page est la bonne, demande à la personne qui l'héberge de mettre l'adresse de la page dans TTT_WEB_URL.
web-unreadable = La requête est illisible : { $why }. L'API est décrite dans /api/v1/openapi.json.

terminal-no-account = Aucun compte de messagerie n'est configuré, cette partie se joue donc dans le terminal. Pour jouer sur Discord, ajoute DISCORD_TOKEN dans .env.
terminal-greeting =
    Bienvenue au morpion ! Tape un coup, par exemple { $move }.
    Ou essaie { $easy }, { $gomoku }, { $help } ou { $quit }.
terminal-help = Ici, { $challenge } sert à jouer à deux sur ce clavier, et { $quit } à quitter.
terminal-play-again = Ou { $start } pour une nouvelle partie, ou { $quit } pour quitter.
terminal-player = Joueur { $number }
terminal-goodbye = Merci d'avoir joué !

matrix-greeting =
    Salut ! Je joue au morpion. Affronte-moi avec { $start }, ou défie quelqu'un ici avec { $challenge }.
    Exemple de coup : { $move } ; en message privé ou en réponse à ta grille, les deux nombres suffisent. { $help } liste le reste.
matrix-cannot-decrypt = Je n'ai pas pu déchiffrer ce message. S'il m'était destiné, autorise ton appli à envoyer aux sessions non vérifiées, tape { $discard } (dans Element), puis renvoie-le.
matrix-sent-directly = C'est un secret, je l'ai donc envoyé dans notre discussion privée. Si nous n'en avions pas encore, accepte mon invitation.
matrix-needs-direct-chat = La réponse est un secret, je ne peux donc l'envoyer qu'en privé. Ouvre une discussion privée avec moi, puis tape { $command } ici.
matrix-unknown-person = Je ne trouve pas { $given } dans ce salon. Mentionne un membre, ou donne son identifiant Matrix complet.

## Outside engines

command-engine = Fais jouer ton propre programme ici
command-engine-add = Ajouter un moteur et recevoir son jeton
command-engine-token = Obtenir un nouveau jeton pour ton moteur, ce qui annule l'ancien
command-engine-remove = Supprimer ton moteur, avec ses classements
command-engine-list = Voir tes moteurs, leurs matchs et qui est en ligne
command-engine-match = Opposer ton moteur à un niveau du bot ou à un autre moteur
command-admin-engines = Choisir si les membres peuvent ajouter des moteurs
command-admin-results = Obtenir un nouveau jeton pour qu'un script lise les résultats d'ici, ou l'annuler
option-engine = Un moteur en ligne, à affronter à la place d'une personne
option-own-engine = Lequel de tes moteurs, si tu en as plusieurs
option-engine-name = Un nom court pour le moteur
option-engine-to-remove = Le moteur à supprimer ; un gestionnaire peut supprimer n'importe lequel
option-games = Le nombre de parties (par défaut : 20)
option-match-level = Le niveau du bot à affronter
option-rival = L'autre moteur à affronter, à la place d'un niveau
option-entrants = Qui joue : people (par défaut) ou engines
help-engines = Un moteur est un programme qui tourne sur ta machine et joue par le plateau web. Un gestionnaire les autorise avec { $allow }. Tout le monde peut en affronter un avec { $challenge }.
engines-are-off = Les moteurs sont désactivés ici. Un gestionnaire peut les autoriser avec { $allow }.
no-such-engine = Aucun moteur ici ne s'appelle { $engine }. Vérifie le nom.
not-your-engine = Ce moteur est celui de quelqu'un d'autre.
no-engine = Tu n'as pas encore de moteur ici. Commence par { $add }.
which-engine = Tu as plusieurs moteurs, indiques-en un : { $engines }.
engine-name-taken = Un moteur s'appelle déjà { $engine } ici. Choisis un autre nom.
too-many-engines = Tu as déjà ici le maximum de moteurs par personne ({ $most }). Supprimes-en un d'abord.
engine-is-offline = Le moteur { $engine } est hors ligne. Réessaie quand son programme tournera.
engine-is-busy = Le moteur { $engine } a trop de parties. Réessaie quand l'une sera finie.
engine-does-not-play = Le moteur { $engine } ne joue pas à { $variant }.
not-with-an-engine = Ce n'est pas possible dans une partie avec un moteur.
only-for-people = Ce tournoi est réservé aux personnes, aucun moteur ne peut y jouer.
not-an-engine-name = { $given } ne peut pas être le nom d'un moteur. Utilise des lettres, des chiffres et des tirets, { $most } au plus.
not-a-game-count = Le nombre de parties doit aller de 1 à { $most }.
not-one-rival = Indique un seul adversaire, par exemple level:3 ou engine:NOM.
role-for-engines = Un moteur ne peut pas avoir de rôle. Omets role.
engine-token = Le jeton de { $engine } : { $token }
token-terms = Le jeton n'est affiché que cette fois. Copie-le maintenant et garde-le pour toi.
engine-first-program = Comme premier programme, télécharge { $link } et lance-le avec l'adresse { $address } et le jeton dans TTT_ENGINE_TOKEN.
engine-removed = { $engine } est supprimé, avec son jeton et ses classements.
engines-yours = Tes moteurs :
engine-online = en ligne
engine-offline = hors ligne
engines-online = Moteurs en ligne : { $engines }
engine-missing = { $engine } a perdu une partie au temps et est hors ligne. Relance son programme.
match-begun = Le match a commencé, et je publierai son score ici. Parties : { $games }.
match-awaits-program = { $engine } est hors ligne, et sa pendule tourne. Lance son programme maintenant.
match-running = Le match est en cours ({ $played }/{ $games }).
match-over = Le match est terminé ({ $played }/{ $games }).
match-stopped = Le match a été arrêté avant la fin ({ $played }/{ $games }).
match-score = { $tally }. Score : { $score } (intervalle à 95 % : de { $low } à { $high }).
engines-leaderboard = Le classement des moteurs pour { $variant }
engines-legend = Les niveaux du bot sont des repères fixes. Un moteur obtient sa place en jouant un match, et un classement avec ? repose sur peu de parties.
unrated-engine = Non classée, car l'adversaire est un moteur.
tournament-for-engines = Ce tournoi est réservé aux moteurs, que leurs auteurs inscrivent.
setting-engines = • Moteurs des membres : { $value }
setting-results = • Un jeton pour les résultats : { $value }
results-token = Le jeton pour les résultats de cette communauté : { $token }
results-how = Avec lui, un script lit chaque partie qui se termine ici désormais, avec les identifiants des joueurs, sur { $link }
web-engines = Moteurs
web-engines-lead = Fais jouer ton propre programme ici. Il tourne sur ta machine, demande son tour et envoie un coup, en une trentaine de lignes.
web-add-engine = Ajouter un moteur
web-engine-name = Nom du moteur
web-add = Ajouter
web-first-program = Ces deux commandes lancent un premier programme :
web-your-engines = Tes moteurs
web-opponent = Adversaire
web-variant = Jeu
web-play-match = Jouer un match
web-play-engine = Affronter un moteur
web-stop = Arrêter
web-new-token = Nouveau jeton
web-new-token-confirm = Le jeton actuel cessera de fonctionner. En créer un nouveau ?
web-remove = Supprimer
web-remove-confirm = Cela efface le moteur avec ses classements, sans retour possible. Le supprimer ?
web-new-tournament = Ouvrir un tournoi de moteurs
web-format = Formule
web-cancel = Annuler
web-cancel-confirm = Annuler ce tournoi ?
web-tournament-here = Un tournoi est déjà ouvert ici. Attends sa fin, ou annule-le d'abord.
web-unknown-token = Ce jeton est inconnu. Il a peut-être été remplacé, ou son moteur supprimé. Obtiens-en un nouveau.
web-wrong-token = Ce jeton n'est pas fait pour cela. Le jeton d'un moteur ne sert qu'à jouer, et les résultats demandent celui d'un moteur ou un jeton de résultats.
web-privacy-engines = Si tu ajoutes un moteur, ce serveur garde son nom, ton nom à côté, une empreinte de son jeton, ses parties et ses classements, jusqu'à ce que tu le supprimes ou effaces tes données. Un invité qui a un moteur n'est pas effacé pour cause d'absence. Les gestionnaires d'une communauté peuvent faire lire par un script les parties qui s'y terminent, avec les identifiants des joueurs.
button-help-engines = Moteurs
engine-line = • { $engine } · { $state }
engines-mark = — { $level } · { $rating }
match-title = { $engine } – { $other } · { $variant }
match-line = ↳ { $title } · { $progress }
labelled = { $label } : { $text }

## Trying again, the analysis board and the lesson

button-play-cell = Jouer { $cell }
defence-longest = { $cell } est la défense la plus longue.
defence-natural = { $cell } est la défense naturelle.
try = Ton essai : { $cell }.
try-once-more = Pour réessayer, utilise { $undo }. Ensuite, { $hint } montre la réponse.
terminal-interrupted = Appuie encore sur Ctrl-C pour quitter.
web-find-better = { $mark } a joué { $cell } ici. Trouve un meilleur coup.
web-learn-from-mistakes = Apprendre de tes erreurs
web-show-answer = Voir la réponse
web-analysis = Analyse
web-engine-values = Afficher les valeurs du moteur
web-open-record = Coller des coups ou ouvrir une partie
web-open = Ouvrir
web-learn = Apprendre
web-lesson-title = Comment le bot cherche
web-lesson-lead = Max veut une valeur haute, et Min une valeur basse. Minimax visite chaque nœud. Alpha-bêta trouve la même valeur avec moins : α est ce dont Max est déjà sûr, et β ce dont Min l'est.
web-lesson-scale = Max est { $mark }. +1 est une victoire de { $mark }, 0 un match nul et −1 une défaite.
web-lesson-start = Appuie sur la flèche droite pour lancer la recherche.
web-step-enter = Ici, { $side } choisit et examine ses branches de gauche à droite.
web-step-read = Cette feuille vaut { $value }.
web-step-folded = La recherche en dessous n'est pas montrée. Elle donne { $value }. Nœuds visités là : { $count }.
web-step-compare = Le meilleur pour { $side } jusqu'ici est { $value }.
web-step-cut = Coupure : α={ $alpha } ≥ β={ $beta }. L'autre camp ne laisserait jamais le jeu arriver ici, donc les autres branches ne comptent pas.
web-step-return = { $side } retient { $value }.
web-ask-me = Interroge-moi
web-ask-value = Quelle valeur prend le nœud au point d'interrogation ?
web-ask-cut = Peut-on couper ses autres branches ?
web-check = Vérifier
web-cut = Couper
web-go-on = Continuer
web-right = Exact !
web-wrong = Pas tout à fait.
web-visited = Nœuds visités
web-whole-tree = Dans tout l'arbre
web-saved = Nœuds évités
web-own-tree = Ton propre arbre, avec des parenthèses autour de chaque nœud
web-classic-moves = Ou les coups déjà joués d'une partie classique
web-not-a-tree = Cet arbre ne peut pas être parcouru. Écris-le comme ((3 12) (2 4)), avec un nombre par feuille et pas plus de feuilles que { $most }.{ $why }
