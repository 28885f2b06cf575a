"""Everyday school words in each language. Model-written; not checked by native speakers."""

_LISTS = {
    "es": """perro gato casa escuela libro mesa silla ventana puerta agua leche queso manzana
        naranja hermano abuela verano invierno lluvia nieve rojo verde amarillo cabeza mano pierna
        camisa zapato coche tren playa ciudad lunes jueves niño árbol lápiz pájaro montaña
        cocina""",
    "fr": """chien chat maison école livre table chaise fenêtre porte eau lait fromage pomme orange
        frère soeur hiver été pluie neige rouge vert jaune tête main jambe chemise chaussure voiture
        train plage ville lundi jeudi garçon arbre crayon oiseau montagne cuisine""",
    "de": """Hund Katze Haus Schule Buch Tisch Stuhl Fenster Tür Wasser Milch Käse Apfel Birne
        Bruder Oma Sommer Winter Regen Schnee rot grün gelb Kopf Hand Bein Hemd Schuh Auto Zug
        Strand Stadt Montag Donnerstag Junge Baum Bleistift Vogel Straße Küche""",
    "pt": """cachorro gato casa escola livro mesa cadeira janela porta água leite queijo maçã
        laranja irmão avó verão inverno chuva neve vermelho verde amarelo cabeça mão perna camisa
        sapato carro comboio praia cidade sábado domingo menino árvore lápis pássaro montanha
        cozinha""",
    "it": """cane gatto casa scuola libro tavolo sedia finestra porta acqua latte formaggio mela
        arancia fratello nonna estate inverno pioggia neve rosso verde giallo testa mano gamba
        camicia scarpa macchina treno spiaggia città lunedì giovedì bambino albero matita uccello
        montagna cucina""",
    "nl": """hond kat huis school boek tafel stoel raam deur water melk kaas appel peer broer oma
        zomer winter regen sneeuw rood groen geel hoofd hand been trui schoen fiets trein strand
        stad maandag vrijdag jongen boom potlood vogel konijn keuken""",
    "pl": """pies kot dom szkoła książka stół krzesło okno drzwi woda mleko ser jabłko gruszka brat
        babcia lato zima deszcz śnieg czerwony zielony żółty głowa ręka noga koszula buty samochód
        pociąg plaża miasto wtorek czwartek chłopiec drzewo ołówek ptak góra kuchnia""",
    "tr": """köpek kedi bahçe okul kitap masa sandalye pencere kapı çorba süt peynir elma portakal
        kardeş anne yaz kış yağmur bulut kırmızı yeşil sarı baş parmak bacak gömlek ayakkabı araba
        tren deniz şehir pazartesi cuma çocuk ağaç kalem kuş dağ mutfak""",
    "vi": """chó mèo nhà trường sách bàn ghế cửa nước sữa táo cam anh chị xuân đông mưa tuyết xanh
        vàng đầu tay chân giày tàu biển phố cây bút chim núi bếp trăng sao hoa cơm bạn gió sông
        trứng""",
    "cy": """ceffyl cath ysgol llyfr bwrdd cadair ffenestr drws dŵr llaeth caws afal oren brawd
        chwaer haf gaeaf glaw eira coch gwyrdd melyn pen llaw coes crys esgid car trên traeth dinas
        bachgen merch coeden pensil aderyn mynydd cegin dafad buwch""",
    "hu": """kutya macska ház iskola könyv asztal szék ablak ajtó víz tej sajt alma narancs testvér
        nagymama nyár tél eső felhő piros zöld sárga fej kéz láb ing cipő autó vonat strand város
        hétfő csütörtök fiú erdő ceruza madár hegy konyha""",
    "ru": """собака кошка дом школа книга стол стул окно дверь вода молоко сыр яблоко груша брат
        бабушка лето зима дождь снег красный зелёный жёлтый голова рука нога рубашка машина поезд
        море город вторник мальчик дерево карандаш птица гора кухня""",
    "uk": """собака кішка будинок школа книга стіл стілець вікно двері вода молоко сир яблуко груша
        брат бабуся літо зима дощ сніг червоний зелений жовтий голова рука нога сорочка машина потяг
        море місто вівторок хлопчик дерево олівець птах їжак кухня""",
    "el": """σκύλος γάτα σπίτι σχολείο βιβλίο τραπέζι καρέκλα παράθυρο πόρτα νερό γάλα τυρί μήλο
        πορτοκάλι αδελφός γιαγιά χειμώνας βροχή χιόνι κόκκινο πράσινο κίτρινο κεφάλι χέρι πόδι
        παπούτσι τρένο θάλασσα πόλη αγόρι δέντρο μολύβι πουλί βουνό κουζίνα""",
    "he": """כלב חתול בית כיתה ספר שולחן כיסא חלון דלת מים חלב גבינה תפוח תפוז אחות סבתא קיץ חורף
        גשם שלג אדום ירוק צהוב ראש רגל חולצה נעל מכונית רכבת חוף עיר ילד עיפרון ציפור מטבח""",
    "ar": """كلب قطة بيت مدرسة كتاب طاولة كرسي نافذة باب ماء حليب جبن تفاحة برتقال أخت جدة صيف شتاء
        مطر ثلج أحمر أخضر أصفر رأس قدم قميص حذاء سيارة قطار بحر مدينة ولد شجرة قلم طائر جبل""",
    "hi": """बिल्ली घर विद्यालय किताब मेज़ कुर्सी खिड़की दरवाज़ा पानी दूध सेब संतरा भाई दादी गर्मी सर्दी
        बारिश बादल लाल हरा पीला सिर हाथ पैर कमीज़ जूता गाड़ी सागर शहर लड़का पेड़ कलम चिड़िया पहाड़""",
    "ja": """いぬ ねこ がっこう つくえ まど みず りんご みかん おとうと なつ ふゆ あめ ゆき みどり
        きいろ あたま くつ くるま でんしゃ うみ えんぴつ とり やま さくら たまご うさぎ ノート
        ミルク チーズ シャツ バナナ ピアノ 先生 学校 花火""",
    "ko": """강아지 고양이 학교 책상 의자 창문 우유 치즈 사과 오렌지 동생 할머니 여름 겨울 구름
        빨강 초록 노랑 머리 다리 셔츠 신발 자동차 기차 바다 도시 월요일 소년 나무 연필 부엌
        무지개 선생님 토끼""",
    "zh": """小狗 熊猫 学校 课本 桌子 椅子 窗户 牛奶 苹果 橙子 哥哥 夏天 冬天 下雨 红色 绿色 黄色
        头发 衬衫 鞋子 汽车 火车 大海 城市 星期一 男孩 大树 铅笔 小鸟 厨房 老师 朋友 图书馆""",
}
SCHOOL_WORDS = {code: words.split() for code, words in _LISTS.items()}
_PINYIN = """xióngmāo xuéxiào kèběn zhuōzi yǐzi chuānghu niúnǎi píngguǒ gēge xiàtiān dōngtiān
    hóngsè lǜsè huángsè tóufa xiézi qìchē huǒchē chéngshì nánhái qiānbǐ chúfáng lǎoshī péngyou"""
PINYIN = _PINYIN.split()
