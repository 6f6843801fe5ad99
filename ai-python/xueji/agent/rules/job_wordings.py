"""How people ask about jobs and resumes, by tool. "My" or "this" tells each from a question on the notes."""

from xueji.agent.rules.patterns import POLITELY, SHOW_ME, SHOW_MY, WHAT_IS_IT, Wordings

_JOB = "(?P<job>.{1,80}?)"
_FOR_JOB = f"(?: (?:for|to|against|with|at) {_JOB})?"
_RESUME = r"(?:my|this|the) (?:(?P<resume>.{1,40}?) )?(?:r[eé]sum[eé]|cv)"
_JIANLI = "(?:我的?|这份|当前的?)?(?P<resume>[^，,的]{0,12}?)的?简历"
_A_POST = "(?:职位|岗位|工作|JD)"
_THIS_POST = f"(?P<job>这[个份家]?{_A_POST}|该{_A_POST})"
_REPORT = r"(?:career|readiness|job[- ]search) report"
_BAOGAO = "(?:求职|职业|准备度)(?:准备度?)?报告"

WORDINGS = {
    "tailor_resume": Wordings(
        POLITELY + rf"(?:tailor|customi[sz]e|adapt|target) {_RESUME}{_FOR_JOB}",
        POLITELY + rf"(?:adjust|rewrite|optimi[sz]e|tune|improve|polish) {_RESUME} (?:for|to) {_JOB}",
        POLITELY + rf"(?:make|create|write)(?: me)? a tailored (?:r[eé]sum[eé]|cv){_FOR_JOB}",
        POLITELY
        + f"(?:针对|根据|按照?|对照|照着|为|给){_JOB}[，,]?来?(?:帮我)?(?:定制|优化|修改|调整|改写|改)"
        f"(?:一下|下|一份)?{_JIANLI}",
        POLITELY + f"(?:定制(?:一下|下|一份)?){_JIANLI}",
        POLITELY + f"把{_JIANLI}(?:改得|改成|调整[得为成]?)更?(?:适合|匹配|贴合){_JOB}",
    ),
    "match_resume": Wordings(
        rf"(?:how well |how )?does {_RESUME} (?:match|fit|suit|cover) {_JOB}",
        rf"is {_RESUME} a (?:good )?(?:match|fit) for {_JOB}",
        POLITELY + rf"(?:match|compare|check) {_RESUME} (?:to|against|with) {_JOB}",
        rf"what(?:['’]s| is) {_RESUME} missing{_FOR_JOB}",
        POLITELY + f"(?:看看|看一?下)?{_JIANLI}[和与跟]{_JOB}的?(?:匹不匹配|匹配度?|契合度?|对得上)"
        "(?:怎么样|如何|有?多高|高)?",
        POLITELY + f"(?:看看|看一?下)?{_JIANLI}(?:适合|匹配){_JOB}",
    ),
    "diagnose_resume": Wordings(
        POLITELY + rf"(?:diagnose|review|check|critique|assess|improve|look over) {_RESUME}{_FOR_JOB}",
        rf"(?:what(?:['’]s| is) wrong with|how (?:can|do|could) I improve"
        rf"|how(?:['’]s| is)(?: good is)?) {_RESUME}",
        POLITELY + f"(?:诊断|检查|点评|评价|分析|优化|修改|改改|改)(?:一下|下)?{_JIANLI}",
        POLITELY
        + "(?:看看|看一?下)?(?:我的|这份)简历(?:写得)?(?:有(?:什么|哪些|啥)问题|怎么样|如何|该?怎么改)",
    ),
    "list_resumes": Wordings(
        SHOW_MY + r"(?:r[eé]sum[eé]s|cvs)|(?:which|what|how many) (?:r[eé]sum[eé]s|cvs) do I have",
        "我有(?:哪些|几份|多少份)简历|" + POLITELY + "列出我?的?(?:所有)?简历|" + SHOW_ME + "简历列表",
    ),
    "read_resume": Wordings(
        POLITELY + rf"(?:(?:show|read|open|summari[sz]e)(?: me)?|what(?:['’]s| is) (?:on|in)) {_RESUME}",
        POLITELY + "(?:查看|看看|看一?下|读一下|打开)(?:我的|这份)简历|我的简历[上里]?写了些?什么",
    ),
    "save_career_report": Wordings(
        POLITELY + rf"(?:\w+ and )?save (?:my|an?|the|this) {_REPORT}{_FOR_JOB}",
        POLITELY + rf"(?:make|create|write|generate)(?: me)? (?:my|an?) {_REPORT}{_FOR_JOB},? and save it",
        POLITELY + f"(?:生成并)?保存(?:一下|一份|这份|我的)?{_BAOGAO}",
        POLITELY + f"(?:生成|写|出|做)一?份?(?:我的)?{_BAOGAO}[，,]?(?:并且?|然后)保存",
    ),
    "get_career_report": Wordings(
        SHOW_MY + rf"(?:{_REPORT}|readiness(?: score)?){_FOR_JOB}",
        POLITELY + rf"(?:make|create|write|generate|give|show)(?: me)? (?:my|an?) {_REPORT}{_FOR_JOB}",
        r"how ready am I (?:overall|for (?:the|my) job (?:search|hunt|market))",
        POLITELY + f"(?:生成|写|出|做|来)?一?份?(?:我的)?{_BAOGAO}",
        SHOW_ME + f"(?:{_BAOGAO}|(?:求职)?准备度(?:评分|得分|分数)?)(?:是多少)?" + WHAT_IS_IT,
    ),
    "get_readiness": Wordings(
        rf"(?:how (?:ready|(?:well[ -])?prepared) am I"
        rf"|(?:tell|show) me how (?:ready|prepared) I am){_FOR_JOB}",
        rf"am I (?:ready|prepared|qualified|a (?:good )?(?:fit|match))(?: for {_JOB})?",
        rf"(?:what (?:am I missing|do I (?:still )?(?:lack|need to learn))|what are my gaps) for {_JOB}",
        rf"(?:how well do I (?:fit|match)|do I (?:qualify for|meet the requirements (?:of|for))) {_JOB}",
        r"what are my (?:skill )?gaps",
        POLITELY + rf"show(?: me)? (?:the|my) requirement map{_FOR_JOB}",
        f"(?:对于?|针对)?(?:{_JOB}[，,]?)??我(?:现在)?准备得?的?(?:怎么样|如何|好|够不够|充分)了?",
        f"我(?:对于?|为|面试?){_JOB}的?准备(?:得|的|程度|情况)?(?:怎么样|如何|好|够不够|充分)了?",
        "(?:我的)?(?:这[场次个])?面试我?准备得?的?(?:怎么样|如何|好|够不够|充分)了?",
        f"我(?:离|距离?|[和与跟]){_JOB}(?:的要求)?(?:还差(?:什么|哪些|多少|多远)|还?有(?:多大|哪些|什么)差距|匹配)",
        f"我(?:适合|能胜任|够得上|符合|满足)(?P<job>.{{0,60}}{_A_POST})(?:的要求)?",
        f"(?P<job>.{{0,60}}{_A_POST})[，,]?我还?(?:差|缺)(?:什么|哪些|多少|啥)",
    ),
    "read_posting": Wordings(
        r"what does (?P<job>this (?:job|posting|role|position)|the .{1,60} (?:posting|role|position)) "
        r"(?:require|ask for|want|need)",
        r"what are the requirements (?:of|for) (?P<job>this (?:job|posting|role|position))",
        POLITELY + r"(?:summari[sz]e|read) (?P<job>this (?:posting|role|position|job posting))",
        f"{_THIS_POST}(?:有(?:什么|哪些)要求|的?要求(?:是?什么|有?哪些)|需要(?:什么|哪些)(?:技能)?)",
    ),
    "list_postings": Wordings(
        SHOW_MY + r"(?:saved )?(?:job )?postings|" + SHOW_MY + "saved jobs",
        r"(?:which|what) (?:jobs|postings) (?:have I saved|do I have|did I save)",
        f"我(?:保存|收藏|添加)?[了有]哪些(?:职位|岗位)|{POLITELY}(?:查看|看看|列出)我(?:保存|收藏)?的(?:职位|岗位)",
    ),
    "read_posting_report": Wordings(
        SHOW_MY + r"(?:latest |last )?(?:postings? report|report across postings|learning path)",
        r"what (?:skills )?do my (?:postings|saved jobs) (?:ask for|want|require|have in common)(?: most)?",
        POLITELY
        + "(?:查看|看看|看一?下|打开|我的)(?:我的)?(?:最新的?)?(?:(?:职位|岗位)(?:分析)?报告|学习路径)"
        + WHAT_IS_IT,
        "(?:这些|我的)(?:职位|岗位)都?最?常?(?:要求|需要)(?:什么|哪些)(?:技能)?",
    ),
    "get_interview_plan": Wordings(
        SHOW_MY
        + r"(?:interview (?:prep |preparation )?plan|(?:coming|upcoming|next) interviews?|interviews)",
        r"when(?:['’]s| is) my (?:next )?interview",
        r"(?:do I have any|what) interviews(?: do I have)?(?: coming up)?",
        POLITELY + "(?:查看|看看|看一?下|显示|我的)(?:我的)?面试(?:复习|准备)?(?:计划|安排)" + WHAT_IS_IT,
        "我?的?下一?[场次个]面试(?:是|在)?(?:什么时候|哪天)|我(?:最近|接下来|这周|下周)?有(?:哪些|什么|几场)面试",
    ),
    "list_applications": Wordings(
        SHOW_MY + r"(?:job )?applications|where have I applied|how are my applications(?: going| doing)?",
        r"(?:which|what|how many) (?:jobs|companies) (?:have I applied|did I apply) (?:to|for)",
        SHOW_ME + "(?:投递|求职申请)(?:记录|进度|进展|情况|列表)" + WHAT_IS_IT,
        "我都?投递?[了过](?:哪些|多少|几)[家个]?(?:公司|职位|岗位)?",
    ),
    "read_application": Wordings(
        rf"(?:what(?:['’]s| is) the (?:status|stage) of|where is) (?:my|this) application "
        rf"(?:to|at|with) {_JOB}",
        rf"what(?:['’]s| is) the (?:status|stage) of (?:my|this) (?:{_JOB} )?application",
        f"我?在?{_JOB}的投递(?:进度|进展|状态)?(?:怎么样了?|如何|到哪一?步了)",
    ),
    "get_profile": Wordings(
        SHOW_MY + r"(?:career (?:profile|goals?)|job goal|target (?:roles?|cities|salary))",
        POLITELY
        + "(?:查看|看看|看一?下|我的)(?:我的)?(?:求职(?:目标|意向)|目标(?:岗位|职位|城市|薪资))"
        + WHAT_IS_IT,
    ),
}

INTERVIEW_PLAN = Wordings(
    POLITELY + r"(?:make|create|build|save|set up|draw up|give|start)(?: me)? (?:an?|my|the|this)"
    r"(?: [\w-]+){0,4} interview (?:prep |preparation )?plan\b(?! (?:on|about) ).*",
    POLITELY + r"plan (?:for|my (?:review|revision|prep\w*) for) my (?:\w+ )?interviews?\b.*",
    POLITELY + "(?:按?每天.{1,10}?[，,]?)?(?:帮我)?(?:制定|制订|生成|保存|安排|做|排)(?:一下|一?[份个])?"
    "(?:我的|这份|每天.{1,10}?的)?面试(?:复习|准备|冲刺)?计划.*",
)
