"""The words that tell a job title, an employer, a school, a degree and a place from one another."""

import re

HAN = "\u4e00-\u9fff"


def _either(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-z])(?:{english})(?![A-Za-z])|{chinese}", re.IGNORECASE)


ROLE = _either(
    "engineer|developer|intern|internship|manager|analyst|scientist|researcher|designer|architect|consultant"
    "|assistant|associate|director|lead|leader|head of|officer|president|founder|specialist|coordinator"
    "|programmer|administrator|technician|tutor|teacher|instructor|lecturer|professor|fellow|trainee"
    "|apprentice|contractor|freelancer?|volunteer|member|mentor|chair|captain|treasurer|secretary"
    "|representative|accountant|editor|writer|author|maintainer|contributor|creator|owner|supervisor"
    "|executive|advisor|nurse|cashier|barista|clerk|tester|recruiter|organi[sz]er|strategist|auditor|operator"
    "|postdoc|co-op|ceo|cto|cfo|coo|vp|sde|swe|sre",
    "工程师|实习生?|经理|总监|主管|专员|助理|架构师|设计师|分析师|程序员|研究员|开发者|负责人|组长|队长|部长"
    "|主席|会长|社长|班长|干事|委员|成员|志愿者|顾问|教师|老师|讲师|助教|创始人|合伙人|管培生|专家|店长|文员"
    "|作者|组员|(?:开发|研发|测试|运维|运营|销售|会计|编辑|策划|前端|后端|全栈|算法|岗)(?:$|(?=[(（]))",
)
SCHOOL = _either(
    r"universit\w+|universidad\w?|college|institute?|school|academy|polytechnic|[ée]cole|hochschule"
    r"|(?-i:MIT|UCLA|UCSD|UC [A-Z]\w+|CMU|NYU|ETH|EPFL|KAIST|IIT|NUS|HKUST|Caltech|\w+ Tech)",
    "大学|学院|学校|中学|研究院|研究所|科学院|[一二三四附]中$",
)
_COMPANY = _either(
    "inc|llc|ltd|limited|corp|corporation|company|co(?![-])|gmbh|plc|group|labs?|laboratory|technologies|bank"
    "|studios?|partners|foundation|agency|hospital|society|association|club",
    "公司|集团|科技$|银行|工作室|实验室|事务所|医院|协会|学生会|社团|中心$|网络$",
)
_TEAM = re.compile(r"(?:team|department|division|time|contract|部门?|组|团队|事业群)$", re.IGNORECASE)
DEGREE = _either(
    r"(?:bachelor|master|doctor|associate)(?:['’]?s)?(?: degree)?"
    r"(?: of (?:applied |fine )?(?:science|arts|engineering|technology|philosophy|laws"
    r"|business administration))?|ph\.? ?d\.?|mba|m\.?phil|diploma|a-levels?|high school diploma"
    r"|(?-i:[BM]\.? ?(?:Sc|Eng|Tech|Com|Ed|S\.?E|F\.?A|S|A|E)\.?)(?: \(Hons\.?\))?",
    "(?:[工理文法医农]学|管理学|经济学|工程)?(?:学士|硕士|博士)(?:研究生|学位|在读)?|(?:全日制|统招)?本科"
    "|研究生(?!院)|大专|专科|高中",
)
SUBJECT = _either(
    "science|engineering|mathematics|physics|economics|studies|business|design|finance|statistics"
    "|informatics",
    "专业|工程$|科学|技术$|管理$|学$|设计$",
)

_CITIES = (
    "北京|上海|天津|重庆|广州|深圳|杭州|南京|苏州|成都|武汉|西安|长沙|郑州|合肥|济南|青岛|厦门|福州|大连|沈阳"
    "|长春|哈尔滨|昆明|贵阳|南宁|南昌|太原|兰州|石家庄|宁波|无锡|珠海|东莞|佛山|海口|乌鲁木齐|呼和浩特|香港"
    "|澳门|台北|新加坡|远程"
)
_PROVINCES = (
    "中国|河北|山西|辽宁|吉林|黑龙江|江苏|浙江|安徽|福建|江西|山东|河南|湖北|湖南|广东|海南|四川|贵州|云南"
    "|陕西|甘肃|青海|广西|内蒙古|宁夏|新疆|西藏|台湾"
)
_STATES = (
    "A[LKZRB]|C[AOT]|D[EC]|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOT]|N[EVHJMYCD]|O[HKRN]|PA|RI|S[CD]|T[NX]|UT"
    "|V[TA]|W[AVIY]|BC|QC|NSW|VIC"
)
# Only after a town, since many are also names of people and firms.
_REGIONS = (
    "Alabama|Alaska|Arizona|Arkansas|Colorado|Connecticut|Delaware|Georgia|Hawaii|Idaho|Indiana|Iowa|Kansas"
    "|Kentucky|Louisiana|Maine|Maryland|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada"
    "|New (?:Hampshire|Jersey|Mexico|South Wales)|(?:North|South) (?:Carolina|Dakota)|Ohio|Oklahoma|Oregon"
    "|Pennsylvania|Rhode Island|Tennessee|Utah|Vermont|(?:West )?Virginia|Wisconsin|Wyoming|Alberta"
    "|British Columbia|Qu[eé]bec|Queensland|Victoria|Wales"
)
_COUNTRIES = (
    r"USA?|U\.S\.A?\.?|UK|UAE|United (?:States|Kingdom)|China|Canada|Germany|France|India|Japan"
    r"|(?:South )?Korea|Singapore"
    "|Australia|Spain|Italy|(?:The )?Netherlands|Switzerland|Sweden|Norway|Denmark|Finland|Ireland|Poland"
    "|Portugal|Brazil|Mexico|Turkey|Türkiye|Israel|Austria|Belgium|New Zealand|Taiwan|Hong Kong|Vietnam"
    "|Indonesia|Malaysia|Nigeria|Egypt|Pakistan|England|Scotland|California|Texas|Washington|New York"
    "|Massachusetts|Illinois|Florida|Ontario"
)
_KNOWN = (
    "Remote|Hybrid|On-?site|London|Paris|Berlin|Munich|Zurich|Amsterdam|Dublin|Toronto|Vancouver|Sydney|Tokyo"
    "|Seoul|Beijing|Shanghai|Shenzhen|Hangzhou|Guangzhou|Bangalore|Bengaluru|Seattle|Boston|Chicago|Austin"
    "|San Francisco|Los Angeles|New York City|Manchester|Edinburgh|Melbourne|Montreal|Madrid|Barcelona"
    "|Stockholm|Dubai|Taipei|Mumbai|Pune|Hyderabad|Chennai|(?:New )?Delhi|Chengdu|Nanjing|Wuhan|Atlanta"
    "|Denver|Houston|Dallas|Birmingham|Bristol|Glasgow|Leeds|Liverpool"
)
_TOWN = r"[A-ZÀ-Þ][\w.'’-]{1,20}(?: [A-ZÀ-Þ][\w.'’-]{1,20}){0,2}"
PLACE = (
    rf"(?:{_TOWN}, ?(?:(?:{_STATES})(?: \d{{5}})?|{_REGIONS}|{_COUNTRIES})(?:, (?:{_COUNTRIES}))?|{_KNOWN}"
    rf"|{_COUNTRIES})(?: \((?:Remote|Hybrid|On-?site)\))?"
    rf"|Greater {_TOWN} Area|(?:{_TOWN} )?(?:Bay|Metropolitan) Area"
    rf"|(?:(?:{_PROVINCES})省?[ ·,，]?)?(?:(?:{_CITIES})市?|[{HAN}]{{2,3}}市)"
    rf"(?:[ ·]?[{HAN}]{{1,3}}区|[,，] ?(?:{_PROVINCES})省?)?"
    rf"|(?:{_PROVINCES})省?(?:[{HAN}]{{2}}(?<!大学|银行|移动|电信|联通|平安|人寿|石油|石化|建筑|日报|电网))?"
)
_PLACE = re.compile(PLACE)

LABELLED = re.compile(
    rf"(?P<label>[A-Za-z{HAN}][\w &/+.'’-]{{0,28}}?) ?(?:：|:(?!//)(?= |[^\d]|\d{{4}})) ?(?P<value>\S.*)"
)

# The labels of personal details, by the field that takes them.
BASIC_FIELDS = {
    "name": "(?:full )?name|姓名",
    "email": "e-?mail|mail|(?:电子)?邮[箱件]",
    "phone": "phone|ph|tel|telephone|mobile|mob|cell|(?:联系)?电话|手机号?码?|联系方式",
    "place": "location|address|city|现居地?|现居住?地|现居城市|所在地|所在城市|居住地|城市|(?:联系|通讯"
    "|家庭)?[住地]址",
    "url": "web|website|homepage|blog|portfolio|(?:个人|技术)?(?:主页|网站|博客)",
    "label": "title|position|求职意向|求职目标|(?:意向|应聘|期望|目标|求职)(?:岗位|职位)",
    "": "github|linkedin|gitee|wechat|qq|nationality|date of birth|age|gender|性别|年龄|民族|籍贯|出生(?:年月"
    "|日期)|生日|政治面貌|婚姻状况|身高|微信号?|最高学历|学历|毕业院校|专业|工作年限|期望薪资|期望城市"
    "|意向城市|到岗时间|户籍|户口所在地|体重|健康状况|学位|毕业时间|(?:外语|英语|计算机)水平|邮编",
}
BASICS = re.compile("|".join(BASIC_FIELDS.values()), re.IGNORECASE)


def is_company(text: str) -> bool:
    return _COMPANY.search(text) is not None


def is_organisation(text: str) -> bool:
    return is_company(text) or SCHOOL.search(text) is not None


def is_team(text: str) -> bool:
    return _TEAM.search(text) is not None


def is_place(text: str) -> bool:
    town = re.sub("^(?:College|University) (?=Park|Station)", "", text.partition(",")[0])
    is_named = is_organisation(town) or ROLE.search(town) or SUBJECT.search(town)
    return _PLACE.fullmatch(text) is not None and not is_named


def listed(text: str) -> list[str]:
    """The items of a list, with what is in brackets kept whole."""
    items = re.findall(
        r"(?:[(（][^()（）]{0,200}[)）]|(?! / )[^,，、;；|｜•·\t])+", text.replace(" / ", "\t")
    )
    return [item for item in (item.strip().rstrip("。") for item in items) if item]
